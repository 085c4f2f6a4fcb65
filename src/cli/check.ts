import { join } from 'node:path';
import { type Given, TRANSCRIPT_LIMIT } from '../colours/marking/check.ts';
import { fileText } from '../colours/marking/file-text.ts';
import {
  EMPTY_FOLDER,
  type FileMarking,
  markFile,
  markingRow,
  reasonOf,
  resultOf,
  summarise,
  unreadable,
  withoutTrappings,
} from '../colours/marking/markings.ts';
import { parseScoring } from '../colours/match-up.ts';
import { parseSequence } from '../colours/sequence.ts';
import { type Found, foundAt, leavesOf } from '../runner/files.ts';
import { BadInput } from '../util/bad-input.ts';
import { LOCAL_ORIGIN } from '../util/origin.ts';
import { visible } from '../util/words.ts';
import { formatIn, ifGiven, parseOrigin, readArguments } from './arguments.ts';
import { readUpTo } from './files.ts';
import { paint, printCsv, printJson } from './output.ts';

const EXIT_CODES = { right: 0, wrong: 1, unreadable: 2 } as const;

export async function run(args: readonly string[]): Promise<void> {
  const { words, values, flags } = readArguments(
    args,
    ['user', 'computer', 'scoring', 'public-url'],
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

  const markings: FileMarking[] = [];
  for (const file of (words.length > 0 ? words : ['-']).flatMap(filesAt)) {
    const marking = await mark(file, given, origin);
    markings.push(marking);
    if (format === 'text') printLine(marking);
  }
  if (format === 'json') printJson(markings);
  if (format === 'csv') printCsv(markings.map(markingRow), flags);
  if (format === 'text' && markings.length > 1) console.error(summarise(markings));
  if (format === 'text' && markings.some(({ verdict }) => verdict === 'right'))
    console.error('One game proves little. "same-deal mark" runs a program many times.');
  process.exitCode = markings.reduce<number>(
    (worst, { verdict }) => Math.max(worst, EXIT_CODES[verdict]),
    0,
  );
}

/** A folder with nothing to mark stands for itself, so that a missing submission is reported and never passes. */
function filesAt(typed: string): Found[] {
  const found = { ...foundAt(typed), name: typed };
  const leaves = typed !== '-' && found.stats?.isDirectory() ? leavesOf(found, true) : [];
  if (leaves.length === 0) return [found];
  return withoutTrappings(leaves.map((leaf) => ({ ...leaf, name: join(typed, leaf.name) })));
}

async function mark(
  { name, path, stats }: Found,
  given: Given,
  origin: string,
): Promise<FileMarking> {
  if (name !== '-' && stats?.isDirectory()) return unreadable(name, EMPTY_FOLDER);
  try {
    const bytes = await readUpTo(TRANSCRIPT_LIMIT, name === '-' ? name : path, 'file');
    return markFile(fileText(name, bytes), given, origin);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return unreadable(name, error.message);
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
