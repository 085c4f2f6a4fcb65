import { range } from '../../shared/lists.ts';

interface Schedule {
  readonly first: number;
  readonly last: number;
  /** A task waits for the one that is this many before it. */
  readonly lanes: number;
  /** The most tasks under way at once. */
  readonly jobs: number;
}

/**
 * Runs numbered tasks, starting them in order. If some fail, it throws the error of the lowest, as
 * running them one by one would. A later task is then not wanted, and may stop by throwing.
 */
export async function runInLanes(
  { first, last, lanes, jobs }: Schedule,
  task: (number: number, isWanted: () => boolean) => Promise<void>,
): Promise<void> {
  const latest = new Map<number, Promise<void>>();
  let next = first;
  let failure: { readonly number: number; readonly error: unknown } | undefined;
  const isWanted = (number: number): boolean => number <= (failure?.number ?? last);

  async function run(number: number, previous: Promise<void> | undefined): Promise<void> {
    await previous;
    try {
      if (isWanted(number)) await task(number, () => isWanted(number));
    } catch (error) {
      if (isWanted(number)) failure = { number, error };
    }
  }

  async function work(): Promise<void> {
    while (isWanted(next)) {
      const lane = next % lanes;
      const running = run(next++, latest.get(lane));
      latest.set(lane, running);
      await running;
    }
  }

  await Promise.all(range(jobs).map(work));
  if (failure) throw failure.error;
}
