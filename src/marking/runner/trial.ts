import { setTimeout as sleep } from 'node:timers/promises';
import { hasCards } from '../../colours/reading/pack.ts';
import { parsePrintout } from '../../colours/reading/printout.ts';
import { parseSequence, type Sequence } from '../../colours/sequence.ts';
import { at } from '../../shared/lists.ts';
import type { Sample } from '../learning/checks.ts';
import { byPack, CLOCK_TICK, isStuck } from '../learning/shuffle.ts';
import type { InputFormat, RunResult } from './results.ts';

// A trial is a series of runs of one program with one input format.

/** The first two picks differ in every place, so failing both is seldom due to the pick. */
export const PICKS = 'RBR BRB RRB BBB RRR BBR RBB BRR'.split(' ').map(parseSequence);
export const MOST_HANGS = 3;
/** How many characters are kept of an output that passed the limit. */
const FLOOD_SHOWN = 8192;

export interface ProgramRun extends Sample, Omit<RunResult, 'second'> {
  readonly given: Sequence;
  readonly second?: ProgramRun | undefined;
}

export interface Trial {
  readonly format: InputFormat;
  readonly runs: ProgramRun[];
}

/** Starts a run when a core is free. */
export type RunQueue = <T>(run: () => Promise<T>) => Promise<T>;

export const hasHung = ({ failure }: ProgramRun): boolean => failure?.kind === 'hang';
export const isGame = ({ failure, printout }: ProgramRun): boolean =>
  !failure && hasCards(printout);

/** Plays a trial's next pick. The caller decides whether to keep the run. */
export async function playOnce({ format, runs }: Trial, queue: RunQueue): Promise<ProgramRun> {
  const pick = at(PICKS, runs.length % PICKS.length);
  const { result, time } = await queue(async () => {
    const start = performance.now();
    return { result: await format.play(pick), time: [start, performance.now()] as const };
  });
  return { ...runOf(result), time };
}

function runOf({ second, ...result }: RunResult): ProgramRun {
  const text = result.failure?.kind === 'flood' ? result.text.slice(0, FLOOD_SHOWN) : result.text;
  return { ...result, text, printout: parsePrintout(text), second: second && runOf(second) };
}

/** Plays on until there are so many runs, unless more could show nothing new. */
export async function playUpTo(
  trial: Trial,
  games: number,
  playNext: () => Promise<void>,
): Promise<void> {
  const { runs } = trial;
  const keepsFailing = (): boolean =>
    runs.filter(hasHung).length >= (runs.some(isGame) ? MOST_HANGS : 1) ||
    (runs.length > 1 && runs.filter(isGame).length < runs.length / 4);
  let waits = 0;
  while (!keepsFailing()) {
    const packs = byPack(runs.filter(isGame));
    const repeats = packs.some(({ length }) => length > 1);
    // When a pack repeats, wait for the clock and play on, up to twice. A program seeded from the
    // clock then deals a new pack, and one with a fixed seed does not.
    if (packs.some(isStuck) || (runs.length >= games && !(repeats && waits < 2))) return;
    // A timer may fire a little early.
    if (repeats) await sleep(CLOCK_TICK + 10);
    waits += Number(repeats);
    do await playNext();
    while (runs.length % PICKS.length > 0 && runs.length < games && !keepsFailing());
  }
}
