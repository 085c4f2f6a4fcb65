import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { coloursOf, nameColour, parseSequence, type Sequence } from '../colours/sequence.ts';
import { type Command, runCommand } from './command.ts';
import { phpWays } from './php.ts';
import type { Way } from './ran.ts';
import type { Scratch } from './scratch.ts';
import { programsIn, type Source } from './sources.ts';
import { type Spelling, spell, spellingsFor } from './spellings.ts';

// The ways in which a submission might take its pick, likeliest first.

const EXAMPLE = parseSequence('RBR');
const PICK_IN_COMMAND = /\{([123]|pick)\}/;

export async function waysFound(
  scratch: Scratch,
  sources: readonly Source[],
  seconds: number,
): Promise<Way[]> {
  const byInput = (interpreter: string, programs: readonly Source[]): Way[] =>
    programs.flatMap(({ name, text }) => {
      const path = join(scratch.folder, name);
      return inputWays(
        scratch,
        name,
        { words: [interpreter, path], cwd: dirname(path) },
        text,
        seconds,
      );
    });
  const php = programsIn(sources, /\.php$/i);
  const python = programsIn(sources, /\.py$/i);
  // A script that a page loads needs a browser.
  const scripts = programsIn(sources, /\.[cm]?js$/i).filter(
    ({ text }) => !/\bdocument\.(get|query|write|add)/.test(text),
  );
  return [
    ...byInput(
      'php',
      php.filter(({ text }) => /STDIN|readline\(|php:\/\/stdin/.test(text)),
    ),
    ...(php.length > 0 ? await phpWays(scratch, sources, php, seconds) : []),
    ...(python.length > 0 ? byInput(await findPython(), python) : []),
    ...byInput(process.execPath, scripts),
  ];
}

let python: Promise<string> | undefined;

/** Python's own path. A version manager's stand-in is slow, and needs the environment that a submission lacks. */
function findPython(): Promise<string> {
  const ask = async (name: string): Promise<string> =>
    (
      await promisify(execFile)(name, ['-I', '-c', 'import sys; print(sys.executable)'])
    ).stdout.trim();
  python ??= ask('python3')
    .catch(() => ask('python'))
    .catch(() => 'python3');
  return python;
}

/** For `--run`. `path` is the submission in its scratch copy. */
export function commandWays(
  scratch: Scratch,
  template: readonly string[],
  path: string,
  sources: readonly Source[],
  seconds: number,
): Way[] {
  // A command that reaches the submission by {path} may name the marker's own files too.
  const hasPath = template.some((word) => word.includes('{path}'));
  const located = template.map((word) =>
    hasPath && /\w\.\w|\//.test(word) && existsSync(word) ? resolve(word) : word,
  );
  const wordsFor = (pick: Sequence): string[] => {
    const [first, second, third] = coloursOf(pick).map(nameColour);
    const values: Record<string, string | undefined> = {
      path,
      pick,
      1: first,
      2: second,
      3: third,
    };
    return located.map((word) =>
      word.replace(/\{(path|pick|[123])\}/g, (_, key: string) => values[key] ?? ''),
    );
  };
  const name = template.join(' ');
  if (template.some((word) => PICK_IN_COMMAND.test(word)))
    return [
      { name, play: (pick) => runCommand(scratch, { words: wordsFor(pick), lines: [] }, seconds) },
    ];
  const source = sources.map(({ text }) => text).join();
  return inputWays(scratch, name, { words: wordsFor(EXAMPLE) }, source, seconds);
}

function inputWays(
  scratch: Scratch,
  name: string,
  command: Pick<Command, 'words' | 'cwd'>,
  source: string,
  seconds: number,
): Way[] {
  const wayOf = (spelling: Spelling, isTyped: boolean): Way => {
    const example = spell(EXAMPLE, spelling).split('\n');
    const form = example.length > 1 ? `"${example.join('", "')}" on three lines` : `"${example}"`;
    return {
      name: `${name}, given a pick such as ${form}`,
      play: (pick) =>
        runCommand(
          scratch,
          { ...command, lines: spell(pick, spelling).split('\n'), isTyped },
          seconds,
        ),
    };
  };
  const spellings = spellingsFor(source);
  // Node's readline drops the lines that arrive between two questions.
  const typed = /readline/.test(source) ? spellings.filter(({ between }) => between === '\n') : [];
  return [...spellings.map((it) => wayOf(it, false)), ...typed.map((it) => wayOf(it, true))];
}
