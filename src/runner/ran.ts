import { TRANSCRIPT_LIMIT } from '../colours/marking/check.ts';
import type { Sequence } from '../colours/sequence.ts';
import { shorten, visible } from '../util/words.ts';

/** Why a run gave no game. `lacking` is the marker's fault, and the others are the program's. */
export interface Mishap {
  readonly kind: 'crash' | 'hang' | 'flood' | 'lacking';
  readonly message: string;
}

/** What came of running a program once. */
export interface Ran {
  readonly output: Uint8Array;
  readonly mishap?: Mishap | undefined;
  /** What it wrote to standard error. */
  readonly errors?: string;
}

/** One way to give a program its pick. A submission may offer several, and the one that works is kept. */
export interface Way {
  /** Such as `game.py, with "red black red" on standard input`. */
  readonly name: string;
  play(pick: Sequence): Promise<Ran>;
}

export const OUTPUT_LIMIT = TRANSCRIPT_LIMIT;
export const FLOOD: Mishap = {
  kind: 'flood',
  message: 'It printed over 256 KiB, and was stopped.',
};

export function hang(seconds: number): Mishap {
  return { kind: 'hang', message: `It had not finished after ${seconds} s, and was stopped.` };
}

export const lacking = (message: string): Mishap => ({ kind: 'lacking', message });

const MISSING_MODULE =
  /ModuleNotFoundError|Cannot find (module|package)|undefined function mb_|Can't locate \S+ in @INC/;

/** A crash, with the line of its complaint that says the most. */
export function crash(how: string, complaint: string): Mishap {
  const lines = complaint
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const line =
    lines.findLast((each) => /^[\w.]*(Error|Exception)\b|error:|^Exception in/.test(each)) ??
    lines.at(-1);
  const quoted = line ? `: "${visible(shorten(line, 200))}"` : '';
  return MISSING_MODULE.test(complaint)
    ? lacking(`It needs a module that is not here${quoted}.`)
    : { kind: 'crash', message: `${how}${quoted}.` };
}

const TICK = 50;

/**
 * Calls `onEnd` after so many seconds, unless the function that it gives is called first. It counts
 * ticks, so time in which this process was too busy to read the program's output is not counted.
 */
export function timeLimit(seconds: number, onEnd: () => void): () => void {
  let left = 1000 * seconds;
  const timer = setInterval(() => {
    left -= TICK;
    if (left > 0) return;
    clearInterval(timer);
    onEnd();
  }, TICK);
  return () => clearInterval(timer);
}
