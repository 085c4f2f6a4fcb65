import { openAsBlob } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseScoring } from '../../colours/match-up.ts';
import { parseSequence } from '../../colours/sequence.ts';
import { BadInput } from '../../shared/bad-input.ts';
import { formatIn, ifGiven, parseOrigin, readArguments } from '../../shared/cli/arguments.ts';
import { readUpTo } from '../../shared/cli/files.ts';
import { csvWriter, exitStatusOf, paint, printCsv, printJson } from '../../shared/cli/output.ts';
import { LOCAL_ORIGIN } from '../../shared/origin.ts';
import { visible } from '../../shared/words.ts';
import { fileText, textsInZip } from '../file-text.ts';
import { TRANSCRIPT_LIMIT } from '../limits.ts';
import {
  EMPTY_FOLDER,
  type FileMarking,
  type FileText,
  isZip,
  markFile,
  markingRow,
  reasonOf,
  resultOf,
  summarise,
  withoutTrappings,
} from '../markings.ts';
import { type Found, foundAt, leavesOf } from '../runner/files.ts';

export async function run(args: readonly string[]): Promise<void> {
  const { words, values, flags } = readArguments(
    args,
    ['user', 'computer', 'scoring', 'out', 'public-url'],
    ['json', 'csv', 'bom'],
  );
  const format = formatIn(flags);
  const origin = ifGiven(values['public-url'], parseOrigin) ?? LOCAL_ORIGIN;
  const given = {
    user: ifGiven(values.user, parseSequence),
    computer: ifGiven(values.computer, parseSequence),
    scoring: ifGiven(values.scoring, parseScoring),
  };
  if (words.length === 0 && process.stdin.isTTY) {
    throw new BadInput(
      'Name files or folders, or pipe a program in, as in "./game | same-deal check".',
    );
  }

  const files = (words.length > 0 ? words : ['-'])
    .flatMap(filesAt)
    .filter(({ name }) => !values.out || resolve(name) !== resolve(values.out));
  const writeCsv = ifGiven(values.out, csvWriter);
  const markings: FileMarking[] = [];
  for (const file of files) {
    const marked = (await textsOf(file)).map((text) => markFile(text, given, origin));
    markings.push(...marked);
    if (format === 'text') marked.forEach(printLine);
  }
  if (format === 'json') printJson(markings);
  if (format === 'csv') printCsv(markings.map(markingRow), flags);
  if (format === 'text' && markings.length > 1) console.error(summarise(markings));
  if (format === 'text' && markings.some(({ verdict }) => verdict === 'right'))
    console.error('One game proves little. "same-deal mark" runs a program many times.');
  writeCsv?.(markings.map(markingRow));
  process.exitCode = exitStatusOf(markings);
}

/** A folder with nothing to mark stands for itself, so that a missing submission is reported and never passes. */
function filesAt(typed: string): Found[] {
  const found = { ...foundAt(typed), name: typed };
  const leaves = typed !== '-' && found.stats?.isDirectory() ? leavesOf(found) : [];
  if (leaves.length === 0) return [found];
  return withoutTrappings(leaves.map((leaf) => ({ ...leaf, name: join(typed, leaf.name) })));
}

async function textsOf({ name, path, stats }: Found): Promise<FileText[]> {
  if (name !== '-' && stats?.isDirectory()) return [{ name, detail: EMPTY_FOLDER }];
  try {
    // This is read even of a zip, as it says why a file cannot be.
    const bytes = await readUpTo(TRANSCRIPT_LIMIT, name === '-' ? name : path, 'file');
    return stats?.isFile() && isZip(name)
      ? await textsInZip(name, await openAsBlob(path))
      : [fileText(name, bytes)];
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return [{ name, detail: error.message }];
  }
}

function printLine(marking: FileMarking): void {
  const file = visible(marking.file);
  const result = marking.verdict === 'right' ? 'right' : paint('red', resultOf(marking));
  console.log([`${file}: ${result}`, visible(reasonOf(marking))].filter(Boolean).join('. '));
  if (marking.verdict === 'unreadable') return;
  const notes = marking.game?.notes?.filter((note) => !marking.warning?.includes(note));
  for (const note of notes ?? []) console.error(`Note on ${file}: ${note}`);
}
