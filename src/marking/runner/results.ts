import { decodeFile } from '../../colours/reading/decode.ts';
import type { Sequence } from '../../colours/sequence.ts';
import { tryParse } from '../../shared/bad-input.ts';
import { shorten, visible } from '../../shared/words.ts';
import type { ProgramTurn } from './driver/protocol.ts';

/** Why a run gave no game. `unavailable` may be this machine's fault, so it never counts against a program. */
export interface RunFailure {
  readonly kind: 'crash' | 'hang' | 'flood' | 'silent' | 'unavailable';
  readonly message: string;
  /** True if the crash is known to be in the student's code, and not in a command that wraps it. */
  readonly isInProgram?: boolean;
}

export interface RunResult {
  readonly given: Sequence;
  readonly text: string;
  readonly failure?: RunFailure | undefined;
  /** What the program wrote to standard error. */
  readonly errors?: string;
  /** How far our input went: nothing was typed, the pick was, or more was typed after the pick. */
  readonly input?: 'none' | 'pick' | 'more';
  /** The next game of the same run, if it offered one. */
  readonly second?: RunResult | undefined;
}

/** One way to give a program its pick. */
export interface InputFormat {
  /** A description for messages, such as `game.py, with input such as "RBR"`. */
  readonly name: string;
  /** True if we guessed the input, and false if the program's form or the lecturer specified it. */
  readonly isGuess: boolean;
  /** What would settle a doubt about that guess. */
  readonly advice?: string;
  play(pick: Sequence): Promise<RunResult>;
}

export function decodeOutput(output: string): string {
  return tryParse(() => decodeFile(Buffer.from(output, 'latin1'))) ?? '';
}

const ERROR_LINE =
  /^[\w.]*(Error|Exception)\b|\berror:|^(Fatal|Parse) error|^Exception in|^terminate called|undefined reference/i;
const PHP_ERROR = /(?:^|>)((?:Fatal|Parse) error)(?:<\/b>)?: +(.*)/m;
/** Errors that another machine, or another version of the language, might not give. */
const ENVIRONMENT_ERRORS = [
  [
    /MemoryError|heap out of memory|bad_alloc|Allowed memory size|No space left|ENOSPC|File too large|Resource temporarily unavailable|EAGAIN/,
    'It passed a cap on memory, processes or disk',
  ],
  [
    /ModuleNotFound|ImportError|Cannot find (module|package)|undefined function mb_|Can't locate|NoClassDefFound|TclError|Headless/,
    'It needs a module or a screen that is not here',
  ],
  [
    /FileNotFound|NoSuchFile|ENOENT|ENXIO|PermissionError|EACCES|Read-only|OSError|URLError|Connection\w*Error|gaierror|termios|Failed opening/,
    'It needs a file or a connection that it cannot have here',
  ],
  [
    /windll|startfile|Cannot run program|locale|(prompt|alert|window|document) is not defined/,
    'It is written for another system',
  ],
  [/SyntaxError|Parse error|raw_input|xrange/, 'This version of its language cannot read it'],
] as const;
const SIGNALS: Partial<Record<number, string>> = {
  132: 'an illegal instruction',
  134: 'an abort',
  135: 'a bus error',
  136: 'a division by zero',
  139: 'a segmentation fault',
};

/** Why a turn failed, if it did. `folder` is removed from the paths in the message. */
export function failureOf(
  turn: ProgramTurn,
  seconds: number,
  folder: string,
): RunFailure | undefined {
  const { state } = turn;
  if (state === 'hang')
    return {
      kind: 'hang',
      message: `It did not finish within the time limit of ${seconds} s, and was stopped.`,
    };
  if (state === 'flood')
    return { kind: 'flood', message: 'It printed over 256 KiB, and was stopped.' };
  return state === 'unavailable'
    ? { kind: state, message: turn.errors ?? '' }
    : crashIn(turn, folder);
}

function crashIn(turn: ProgramTurn, folder: string): RunFailure | undefined {
  const { status = 0, output } = turn;
  const [, kind, detail = ''] = PHP_ERROR.exec(Buffer.from(output, 'latin1').toString()) ?? [];
  const errors = kind
    ? `${kind}: ${detail.replace(/<\/?(b|br)\b[^>]*>/g, '')}`
    : (turn.errors ?? '');
  const quoted = quoteError(errors, folder);
  // A status alone is no crash, because a C program that returns nothing may have any status.
  if (!kind && !(status && (quoted || SIGNALS[status]))) return undefined;
  const [, cause] = ENVIRONMENT_ERRORS.find(([pattern]) => pattern.test(errors)) ?? [];
  if (cause) return { kind: 'unavailable', message: `${cause}: ${quoted}.` };
  const isInProgram = !!(kind || SIGNALS[status]) || /" at line \d+ of /.test(quoted ?? '');
  return { kind: 'crash', message: `It crashed with ${quoted ?? SIGNALS[status]}.`, isInProgram };
}

/**
 * Quotes the line of an error output that names the error, with its place in the student's files.
 */
export function quoteError(errors: string, folder: string): string | undefined {
  const lines = errors.split('\n').map((line) => line.trim());
  // Python puts the cause last, and the others put it first.
  const inOrder = errors.includes('Traceback (most recent') ? lines.toReversed() : lines;
  const error = inOrder.find((line) => ERROR_LINE.test(line));
  if (!error) return undefined;
  const places = inOrder.flatMap((line) => {
    const isTheirs = line.includes(folder) || /^at (?!java|jdk|sun)\S+\.java:/.test(line);
    const [, file, number] = /([^/\\"(]+\.\w+)(?:", line |:)(\d+)/.exec(line) ?? [];
    return isTheirs && file && !error.includes(file)
      ? ` at line ${number} of ${visible(file)}`
      : [];
  });
  const text = error.replaceAll(folder, '\0').replace(/\0[/\\](work|ours[/\\]\d+)[/\\]|\0/g, '');
  return `"${visible(shorten(text, 200))}"${places[0] ?? ''}`;
}
