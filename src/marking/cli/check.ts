import { openAsBlob } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseScoring } from '../../colours/match-up.ts';
import { parseSequence } from '../../colours/sequence.ts';
import { BadInput } from '../../shared/bad-input.ts';
import { ifGiven, parseOrigin } from '../../shared/cli/command.ts';
import { readUpTo } from '../../shared/cli/files.ts';
import { paint } from '../../shared/cli/output.ts';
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
  withoutAssets,
} from '../markings.ts';
import { type DiskEntry, diskEntryAt, leavesOf } from '../runner/files.ts';
import { checkOutFile, type OutputFlags, reportResults } from './output.ts';

interface CheckFlags extends OutputFlags {
  readonly user?: string;
  readonly computer?: string;
  readonly scoring?: string;
}

export async function check(paths: readonly string[], flags: CheckFlags): Promise<void> {
  const isText = !flags.json && !flags.csv;
  const origin = ifGiven(flags.publicUrl, parseOrigin) ?? LOCAL_ORIGIN;
  const given = {
    user: ifGiven(flags.user, parseSequence),
    computer: ifGiven(flags.computer, parseSequence),
    scoring: ifGiven(flags.scoring, parseScoring),
  };
  if (paths.length === 0 && process.stdin.isTTY) {
    throw new BadInput(
      'Name files or folders, or pipe a program in, as in "./game | same-deal check".',
    );
  }

  const files = (paths.length > 0 ? paths : ['-'])
    .flatMap(listFiles)
    .filter(({ name }) => !flags.out || resolve(name) !== resolve(flags.out));
  checkOutFile(flags);
  const markings: FileMarking[] = [];
  for (const file of files) {
    const results = (await readTexts(file)).map((text) => markFile(text, given, origin));
    markings.push(...results);
    if (isText) results.forEach(printLine);
  }
  if (isText && markings.length > 1) console.error(summarise(markings));
  if (isText && markings.some(({ verdict }) => verdict === 'right'))
    console.error('One game proves little. "same-deal mark" runs a program many times.');
  reportResults(markings, markingRow, flags);
}

/** An empty folder is itself listed, so that a missing submission is reported and cannot pass. */
function listFiles(path: string): DiskEntry[] {
  const found = { ...diskEntryAt(path), name: path };
  const leaves = path !== '-' && found.stats?.isDirectory() ? leavesOf(found) : [];
  if (leaves.length === 0) return [found];
  return withoutAssets(leaves.map((leaf) => ({ ...leaf, name: join(path, leaf.name) })));
}

async function readTexts({ name, path, stats }: DiskEntry): Promise<FileText[]> {
  if (name !== '-' && stats?.isDirectory()) return [{ name, detail: EMPTY_FOLDER }];
  try {
    // A zip is read this way too, for the sake of the message if it cannot be opened.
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
