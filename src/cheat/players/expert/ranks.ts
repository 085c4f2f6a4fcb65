import { type Card, RANKS, type Rank } from '../../../cards/card.ts';
import { range, type Tuple } from '../../../shared/lists.ts';
import { numberOf } from '../../hand.ts';
import { PACKS } from '../../house-rules.ts';

// Training scores millions of plays, so the expert uses numbers and not card codes.

/** A rank’s index in `RANKS`. */
export type RankNumber = number;
/** A card’s index in a pack sorted by rank, then suit. */
export type CardNumber = number;
/** One bit for each rank. */
export type RankSet = number;

/** How many cards each rank has. The expert has learnt only one pack. */
export const COPIES = PACKS[1].copies;
/** @alias The largest claim is a whole rank. */
export const MOST_LAID = COPIES;
/** One entry for each size of claim, from one card up. */
export type ByOnePackClaimSize<T> = Tuple<T, typeof MOST_LAID>;

export const CARDS = RANKS.length * COPIES;
export const RANK_NUMBERS: readonly RankNumber[] = range(RANKS.length);
export const EVERY_RANK: RankSet = (1 << RANKS.length) - 1;

export function rankAt(card: CardNumber): RankNumber {
  return Math.floor(card / COPIES);
}

export function rankNumberOf(card: Card): RankNumber {
  return rankAt(numberOf(card));
}

export function setOf(ranks: readonly Rank[]): RankSet {
  return ranks.reduce((set, rank) => set | (1 << RANKS.indexOf(rank)), 0);
}

export function has(set: RankSet, rank: RankNumber): boolean {
  return ((set >> rank) & 1) === 1;
}

export function sizeOf(set: RankSet): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size++;
  return size;
}

/** Returns the position of the highest set bit, counting from 1. */
export function spanOf(bits: number): number {
  return 32 - Math.clz32(bits);
}

/** Moves every rank up by `steps`, from 0 to 13. Aces follow kings. */
export function raise(set: RankSet, steps: number): RankSet {
  return ((set << steps) | (set >> (RANKS.length - steps))) & EVERY_RANK;
}

/** A rank, and those up to `reach` above and below it. */
export function around(rank: RankNumber, reach: number): RankSet {
  return raise((1 << (2 * reach + 1)) - 1, (rank - reach + RANKS.length) % RANKS.length);
}

/** A fixed-length list of numbers that start at zero. It skips index checks for speed. */
export class Counts {
  readonly #counts: number[];

  constructor(length: number) {
    this.#counts = new Array(length).fill(0);
  }

  of(index: number): number {
    return this.#counts[index] ?? 0;
  }

  set(index: number, count: number): void {
    this.#counts[index] = count;
  }

  add(index: number, count: number): void {
    this.#counts[index] = this.of(index) + count;
  }

  clear(): void {
    this.#counts.fill(0);
  }
}
