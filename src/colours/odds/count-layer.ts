import type { Outcome } from '../match-up.ts';

/**
 * The rows that `countDecks` keeps for one number of cards left. There is a set of rows for each
 * number of red cards among them, and all share one typed array.
 */
export class CountLayer {
  readonly #counts: Float64Array;
  readonly #rows: number;
  readonly #width: number;

  constructor(rows: number, half: number, mostLead: number) {
    this.#rows = rows;
    // A spare place at each end lets a whole row be shifted by one.
    this.#width = 2 * mostLead + 3;
    this.#counts = new Float64Array((half + 1) * rows * this.#width);
  }

  /** The index of a row's count for a lead of 0. */
  zeroIndex(reds: number, row: number): number {
    return (reds * this.#rows + row) * this.#width + (this.#width >> 1);
  }

  row(reds: number, row: number): Float64Array {
    const start = (reds * this.#rows + row) * this.#width;
    return this.#counts.subarray(start, start + this.#width);
  }

  /** Adds up the counts within `reach` of the index `zero`, by which side leads. */
  outcomes(zero: number, reach: number): Record<Outcome, number> {
    const counts = this.#counts;
    let [user, computer] = [0, 0];
    for (let lead = 1; lead <= reach; lead++) {
      user += counts[zero + lead] ?? 0;
      computer += counts[zero - reach - 1 + lead] ?? 0;
    }
    return { user, computer, draw: counts[zero] ?? 0 };
  }

  setBaseCase(row: number): void {
    this.#counts[this.zeroIndex(0, row)] = 1;
  }

  /** Within `reach` of `to`, sets each count to the sum of those around `a` and `b` in `source`. */
  setSum(to: number, source: CountLayer, a: number, b: number, reach: number): void {
    const target = this.#counts;
    const counts = source.#counts;
    // `-reach` could be -0, which would turn every index into a slow double.
    for (let lead = 0 - reach; lead <= reach; lead++) {
      target[to + lead] = (counts[a + lead] ?? 0) + (counts[b + lead] ?? 0);
    }
  }
}
