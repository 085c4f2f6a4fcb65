import { at } from '../src/shared/lists.ts';

/** One result beside its baseline from the same run. */
export interface Figure {
  readonly name: string;
  readonly unit: string;
  readonly value: number;
  readonly baseline: number;
  readonly baselineName: string;
  /** Bounds on `value / baseline`. */
  readonly atMost?: number;
  readonly atLeast?: number;
}

export type Trial = () => number | Promise<number>;

/** Runs two trials turn about, so that a busy moment slows both, and gives each one's median. */
export async function compare(
  rounds: number,
  subject: Trial,
  base: Trial,
): Promise<Pick<Figure, 'value' | 'baseline'>> {
  const values: number[] = [];
  const baselines: number[] = [];
  // The first round only warms up.
  for (let round = 0; round <= rounds; round++) {
    values.push(await subject());
    baselines.push(await base());
  }
  return { value: median(values.slice(1)), baseline: median(baselines.slice(1)) };
}

function median(numbers: readonly number[]): number {
  return quantile(numbers, 0.5);
}

/** The number that this share of them are below. */
export function quantile(numbers: readonly number[], share: number): number {
  return at(
    numbers.toSorted((a, b) => a - b),
    Math.floor(numbers.length * share),
  );
}

/** A trial that gives the milliseconds that some work takes. */
export function timed(work: () => unknown): Trial {
  return async () => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
}
