import { type Card, type Rank, rankOf, SUITS, suitOf } from '../../cards/card.ts';
import { copiesIn, type Rules } from '../house-rules.ts';
import type { Seat } from '../rules.ts';
import type { CardLocation } from './player.ts';

/** One player's belief about a rank: the chance that each of its cards is in each hand or the pile. */
export class Whereabouts {
  readonly pile: CardLocation;
  readonly gone: CardLocation;
  readonly #copies: number;
  readonly #rank: Rank;
  readonly #own: Seat;
  readonly #chances: number[];

  constructor(rank: Rank, own: Seat, rules: Rules) {
    const { seats } = rules;
    this.pile = seats;
    this.gone = seats + 1;
    this.#copies = copiesIn(rules);
    this.#rank = rank;
    this.#own = own;
    this.#chances = new Array((this.gone + 1) * this.#copies).fill(0);
    for (let seat = 0; seat < seats; seat++) {
      if (seat !== own)
        this.#chances.fill(1 / (seats - 1), seat * this.#copies, (seat + 1) * this.#copies);
    }
  }

  /** Records that these cards are at `location`, having come from `from`. */
  noteSeenAt(cards: readonly Card[], location: CardLocation, from = location): void {
    const seen: number[] = [];
    for (const card of cards) {
      if (rankOf(card) !== this.#rank) continue;
      const copy = this.#copyOf(card, from, seen);
      seen.push(copy);
      this.#pull(copy, location, 1);
    }
  }

  /** Records a claim of `count` cards of this rank. `trust` is the chance that it is true. */
  noteClaim(seat: Seat, count: number, trust: number): void {
    let expected = 0;
    for (let copy = 0; copy < this.#copies; copy++) expected += this.#chance(copy, seat);
    for (let copy = 0; copy < this.#copies && expected > 0; copy++) {
      this.#pull(
        copy,
        this.pile,
        trust * Math.min(1, (count * this.#chance(copy, seat)) / expected),
      );
    }
  }

  /** Moves a share of every card's probability from one location to another. */
  transfer(from: CardLocation, to: CardLocation, share: number): void {
    for (let copy = 0; copy < this.#copies; copy++) {
      const moved = this.#chance(copy, from) * share;
      this.#set(copy, from, this.#chance(copy, from) - moved);
      this.#set(copy, to, this.#chance(copy, to) + moved);
    }
  }

  /** Records that we picked up the pile, so any card not found in it must be with the others. */
  pickedUp(cards: readonly Card[]): void {
    this.noteSeenAt(cards, this.#own, this.pile);
    for (let copy = 0; copy < this.#copies; copy++) {
      const mistaken = this.#chance(copy, this.pile);
      const elsewhere =
        1 - mistaken - this.#chance(copy, this.#own) - this.#chance(copy, this.gone);
      for (let seat = 0; seat < this.pile; seat++) {
        if (seat === this.#own) continue;
        const share = elsewhere > 1e-9 ? this.#chance(copy, seat) / elsewhere : 1 / (this.pile - 1);
        this.#set(copy, seat, this.#chance(copy, seat) + mistaken * share);
      }
      this.#set(copy, this.pile, 0);
    }
  }

  /** The chances that a seat holds none of the rank, one, two and so on. */
  holdings(seat: Seat): number[] {
    const chances = [1, ...new Array<number>(this.#copies).fill(0)];
    for (let copy = 0; copy < this.#copies; copy++) {
      const held = this.#chance(copy, seat);
      for (let count = this.#copies; count >= 0; count--) {
        const oneFewer = count > 0 ? (chances[count - 1] ?? 0) : 0;
        chances[count] = (chances[count] ?? 0) * (1 - held) + oneFewer * held;
      }
    }
    return chances;
  }

  /**
   * Two packs have identical cards. This picks the copy likeliest to be at `location`, or the least
   * known.
   */
  #copyOf(card: Card, location: CardLocation, taken: readonly number[]): number {
    const first = SUITS.indexOf(suitOf(card));
    let best = first;
    for (let twin = first + SUITS.length; twin < this.#copies; twin += SUITS.length) {
      if (taken.includes(twin)) continue;
      if (taken.includes(best) || this.#fit(twin, location) > this.#fit(best, location))
        best = twin;
    }
    return best;
  }

  #fit(copy: number, location: CardLocation): number {
    let surest = 0;
    for (let each = 0; each <= this.gone; each++)
      surest = Math.max(surest, this.#chance(copy, each));
    return this.#chance(copy, location) - surest / 100;
  }

  /** Moves a share of a card's probability to `to` from everywhere else. */
  #pull(copy: number, to: CardLocation, share: number): void {
    for (let location = 0; location <= this.gone; location++) {
      this.#set(
        copy,
        location,
        this.#chance(copy, location) * (1 - share) + (location === to ? share : 0),
      );
    }
  }

  #chance(copy: number, location: number): number {
    return this.#chances[location * this.#copies + copy] ?? 0;
  }

  #set(copy: number, location: number, chance: number): void {
    this.#chances[location * this.#copies + copy] = chance;
  }
}
