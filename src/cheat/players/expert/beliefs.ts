import type { Seat } from '../../rules.ts';
import type { CardLocation } from '../player.ts';
import {
  type ByOnePackClaimSize,
  CARDS,
  type CardNumber,
  COPIES,
  type RankNumber,
} from './ranks.ts';

/** The chances of holding none of a rank, one, two and so on. */
export type Holdings = readonly [none: number, ...ByOnePackClaimSize<number>];

/** Below this, a chance is rounding error. */
const TINY = 1e-9;
const NO_CARD = -1;

/** The chance that each card is in each hand or in the pile, as one seat sees it. */
export class Beliefs {
  readonly #own: Seat;
  readonly #pile: CardLocation;
  readonly #chances: Float64Array;

  constructor(own: Seat, seats: number) {
    this.#own = own;
    this.#pile = seats;
    this.#chances = new Float64Array((seats + 1) * CARDS)
      .fill(1 / (seats - 1), 0, seats * CARDS)
      .fill(0, own * CARDS, (own + 1) * CARDS);
  }

  noteSeenAt(card: CardNumber, at: CardLocation): void {
    for (let location = 0; location <= this.#pile; location++)
      this.#set(card, location, location === at ? 1 : 0);
  }

  /** Records a claim of `count` cards of a rank. `trust` is the chance that it is true. */
  noteClaim(seat: Seat, rank: RankNumber, count: number, trust: number): void {
    const first = rank * COPIES;
    const shares = new Array<number>(COPIES).fill(0);
    let total = TINY;
    for (let suit = 0; suit < COPIES; suit++) {
      const chance = this.#chance(first + suit, seat);
      if (chance === 0) continue;
      const share = chance * (this.#holdings(seat, rank, 1, first + suit)[count - 1] ?? 0);
      shares[suit] = share;
      total += share;
    }
    for (let suit = 0; suit < COPIES; suit++) {
      const share = (trust * count * (shares[suit] ?? 0)) / total;
      if (share > 0) this.#pull(first + suit, this.#pile, Math.min(share, trust));
    }
  }

  /** Moves a share of every card's probability from one location to another. */
  transfer(from: CardLocation, to: CardLocation, share: number): void {
    for (let card = 0; card < CARDS; card++) {
      const chance = this.#chance(card, from);
      this.#set(card, from, chance - chance * share);
      this.#set(card, to, this.#chance(card, to) + chance * share);
    }
  }

  /** Multiplies the odds that a rank’s cards are at a location by a factor under 1. */
  discount(location: CardLocation, rank: RankNumber, factor: number): void {
    for (let card = rank * COPIES; card < (rank + 1) * COPIES; card++) {
      const chance = this.#chance(card, location);
      if (chance === 0) continue;
      this.#set(card, location, chance * factor);
      this.#rescale(card);
    }
  }

  /** Returns the factor that makes a location's chances add up to the number of cards there. */
  scaleFor(location: CardLocation, cards: number): number {
    let expected = TINY;
    for (let card = 0; card < CARDS; card++) expected += this.#chance(card, location);
    return (cards + TINY) / expected;
  }

  holdings(location: CardLocation, rank: RankNumber, scale: number): Holdings {
    return this.#holdings(location, rank, scale, NO_CARD);
  }

  /** Returns the chance that a location has no card of a rank. */
  lacks(location: CardLocation, rank: RankNumber, scale: number): number {
    let none = 1;
    for (let card = rank * COPIES; card < (rank + 1) * COPIES; card++) {
      const chance = this.#chance(card, location);
      if (chance > 0) none *= 1 - scaleOdds(chance, scale);
    }
    return none;
  }

  #holdings(location: CardLocation, rank: RankNumber, scale: number, except: CardNumber): Holdings {
    let none = 1;
    let one = 0;
    let two = 0;
    let three = 0;
    let four = 0;
    for (let card = rank * COPIES; card < (rank + 1) * COPIES; card++) {
      const held = card === except ? 0 : scaleOdds(this.#chance(card, location), scale);
      four += (three - four) * held;
      three += (two - three) * held;
      two += (one - two) * held;
      one += (none - one) * held;
      none -= none * held;
    }
    return [none, one, two, three, four];
  }

  #pull(card: CardNumber, to: CardLocation, share: number): void {
    for (let location = 0; location <= this.#pile; location++) {
      this.#set(
        card,
        location,
        this.#chance(card, location) * (1 - share) + (location === to ? share : 0),
      );
    }
  }

  /** Makes a card’s chances add up to 1. If all are zero, it is shared among the other hands. */
  #rescale(card: CardNumber): void {
    let total = 0;
    for (let location = 0; location <= this.#pile; location++)
      total += this.#chance(card, location);
    for (let location = 0; location <= this.#pile; location++) {
      const evenly = location === this.#own || location === this.#pile ? 0 : 1 / (this.#pile - 1);
      this.#set(card, location, total > TINY ? this.#chance(card, location) / total : evenly);
    }
  }

  #chance(card: CardNumber, location: CardLocation): number {
    return this.#chances[location * CARDS + card] ?? 0;
  }

  #set(card: CardNumber, location: CardLocation, chance: number): void {
    this.#chances[location * CARDS + card] = chance;
  }
}

export function atLeast(holdings: Holdings, count: number): number {
  let chance = 0;
  for (let held = count; held <= COPIES; held++) chance += holdings[held] as number;
  return chance;
}

/** Returns the chance that one of these hands holds enough of a rank to disprove a claim. */
export function exposureTo(hands: readonly Holdings[], count: number): number {
  let unproved = 1;
  for (const hand of hands) unproved *= 1 - atLeast(hand, COPIES + 1 - count);
  return 1 - unproved;
}

function scaleOdds(chance: number, scale: number): number {
  return (chance * scale) / (chance * scale + Math.max(TINY, 1 - chance));
}
