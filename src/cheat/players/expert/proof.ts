import type { Seat } from '../../rules.ts';
import type { CardLocation } from '../player.ts';
import { type CardNumber, COPIES, Counts, EVERY_RANK, type RankNumber, rankAt } from './ranks.ts';

/** Where each card could possibly be. Unlike `Beliefs`, it trusts no claim, so it is never wrong. */
export class Proof {
  readonly #pile: CardLocation;
  /** For each location and suit, the ranks that could be there. */
  readonly #possible: Counts;

  constructor(own: Seat, seats: number) {
    this.#pile = seats;
    this.#possible = new Counts((seats + 1) * COPIES);
    for (let index = 0; index < seats * COPIES; index++) {
      if (Math.floor(index / COPIES) !== own) this.#possible.set(index, EVERY_RANK);
    }
  }

  noteSeenAt(card: CardNumber, at: CardLocation): void {
    const bit = 1 << rankAt(card);
    for (let location = 0; location <= this.#pile; location++) {
      const index = location * COPIES + (card % COPIES);
      const ranks = this.#possible.of(index);
      this.#possible.set(index, location === at ? ranks | bit : ranks & ~bit);
    }
  }

  /** Records that unseen cards moved from one location to another. */
  spread(from: CardLocation, to: CardLocation): void {
    for (let suit = 0; suit < COPIES; suit++) {
      const index = to * COPIES + suit;
      this.#possible.set(index, this.#possible.of(index) | this.#possible.of(from * COPIES + suit));
    }
  }

  emptied(location: CardLocation): void {
    for (let suit = 0; suit < COPIES; suit++) this.#possible.set(location * COPIES + suit, 0);
  }

  /** The most cards of a rank that a seat could hold. */
  most(seat: Seat, rank: RankNumber): number {
    let count = 0;
    for (let suit = 0; suit < COPIES; suit++) {
      count += (this.#possible.of(seat * COPIES + suit) >> rank) & 1;
    }
    return count;
  }
}
