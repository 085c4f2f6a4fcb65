import type { Outcome } from '../match-up.ts';

/** `countDecks`’ rows for one number of cards left, for each number of them that is red, in one typed array. */
export class Layer {
  readonly #counts: Float64Array;
  readonly #rows: number;
  readonly #width: number;

  constructor(rows: number, half: number, mostLead: number) {
    this.#rows = rows;
    // A spare place at each end lets a whole row be shifted by one.
    this.#width = 2 * mostLead + 3;
    this.#counts = new Float64Array((half + 1) * rows * this.#width);
  }

  /** Where a row keeps its count for a lead of 0. */
  level(reds: number, row: number): number {
    return (reds * this.#rows + row) * this.#width + (this.#width >> 1);
  }

  row(reds: number, row: number): Float64Array {
    const start = (reds * this.#rows + row) * this.#width;
    return this.#counts.subarray(start, start + this.#width);
  }

  /** The counts within `reach` of `level`, added up by who leads. */
  outcomes(level: number, reach: number): Record<Outcome, number> {
    const counts = this.#counts;
    let [user, computer] = [0, 0];
    for (let lead = 1; lead <= reach; lead++) {
      user += counts[level + lead] ?? 0;
      computer += counts[level - reach - 1 + lead] ?? 0;
    }
    return { user, computer, draw: counts[level] ?? 0 };
  }

  setLevel(reds: number, row: number): void {
    this.#counts[this.level(reds, row)] = 1;
  }

  /** Within `reach` of `to`, sets each count to the sum of those around `a` and `b` in `source`. */
  setSum(to: number, source: Layer, a: number, b: number, reach: number): void {
    const target = this.#counts;
    const counts = source.#counts;
    // `-reach` could be -0, which would turn every index into a slow double.
    for (let lead = 0 - reach; lead <= reach; lead++) {
      target[to + lead] = (counts[a + lead] ?? 0) + (counts[b + lead] ?? 0);
    }
  }
}
