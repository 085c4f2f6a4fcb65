import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Given, TRANSCRIPT_LIMIT } from '../colours/check.ts';
import {
  byName,
  type FileMarking,
  markFile,
  markingRow,
  reasonOf,
  summarise,
  unreadable,
} from '../colours/markings.ts';
import { parseScoring } from '../colours/match-up.ts';
import { parseSequence } from '../colours/sequence.ts';
import { BadInput } from '../util/bad-input.ts';
import { formatCsv } from '../util/csv.ts';
import { LOCAL_ORIGIN } from '../util/origin.ts';
import { visible } from '../util/words.ts';
import { formatIn, ifGiven, readArguments } from './arguments.ts';
import { readUpTo } from './files.ts';
import { paint, printJson } from './output.ts';

const EXIT_CODES = { right: 0, wrong: 1, unreadable: 2 } as const;

export async function run(args: readonly string[]): Promise<void> {
  const { words, values, flags } = readArguments(
    args,
    ['user', 'computer', 'scoring'],
    ['json', 'csv'],
  );
  const format = formatIn(flags);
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
  for (const file of words.length > 0 ? words.flatMap(filesAt) : ['-']) {
    const marking = await mark(file, given);
    markings.push(marking);
    if (format === 'text') printLine(marking);
  }
  if (format === 'json') printJson(markings);
  if (format === 'csv') process.stdout.write(formatCsv(markings.map(markingRow)));
  if (format === 'text' && markings.length > 1) console.error(summarise(markings));
  process.exitCode = markings.reduce<number>(
    (worst, { verdict }) => Math.max(worst, EXIT_CODES[verdict]),
    0,
  );
}

/**
 * A folder's files at any depth, without hidden ones or links to folders. A folder with nothing to
 * mark stands for itself, so that a missing submission is reported and never passes.
 */
function filesAt(path: string): string[] {
  try {
    if (path === '-' || !statSync(path).isDirectory()) return [path];
    const found = readdirSync(path, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.') && name !== '__MACOSX')
      .sort((a, b) => byName(a.name, b.name))
      .flatMap((entry) =>
        entry.isDirectory() ? filesAt(join(path, entry.name)) : [join(path, entry.name)],
      );
    return found.length > 0 ? found : [path];
  } catch {
    return [path];
  }
}

async function mark(file: string, given: Given): Promise<FileMarking> {
  try {
    return markFile(file, await readUpTo(TRANSCRIPT_LIMIT, file, 'file'), given, LOCAL_ORIGIN);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return unreadable(
      file,
      error.message.includes('(EISDIR)') ? 'This folder has no files to mark.' : error.message,
    );
  }
}

function printLine(marking: FileMarking): void {
  const file = visible(marking.file);
  if (marking.verdict === 'right') console.log(`${file}: right`);
  else console.log(`${file}: ${paint('red', marking.verdict)}. ${reasonOf(marking)}`);
  const notes = marking.verdict === 'unreadable' ? undefined : marking.game?.notes;
  for (const note of notes ?? []) console.error(`Note on ${file}: ${note}`);
}
