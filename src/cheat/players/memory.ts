import type { Rank } from '../../cards/card.ts';
import { at, range, sum } from '../../util/lists.ts';
import { isCheat, MOST_LAID, SEATS } from '../rules.ts';
import type { Claim, SeatView, SeenTurn } from '../view.ts';
import { Habit } from './habit.ts';
import { PILE, Whereabouts } from './whereabouts.ts';

// The figures here and in hard.ts were tuned by play. `npm run tournament` judges a change.

/** Older plays say little about where cards are, and a bound keeps a late move as quick as an early one. */
const TURNS_RECALLED = 60;
/** By size of claim: how well a lie would explain it, on the scale of a chance to hold the cards. */
const LIE_FIT = [0.04, 0.01, 0.002, 0.0005] as const;
/** Our picture of the cards may be wrong, so no claim is quite impossible. */
const LEAST_FIT = 0.05;
/** How much of a hidden play under another rank we write off as any card at all. */
const LEAK = 0.25;

/** What the hard player has worked out from the events that its seat saw. */
export class Memory {
  readonly #view: SeatView;
  readonly #recalled: { readonly event: SeenTurn; readonly held: number }[] = [];
  readonly #ranks = new Map<Rank, Whereabouts>();
  /** By seat and size of play: lying, as calls have shown it. */
  readonly #lies = SEATS.map(() => range(MOST_LAID).map(() => new Habit(6)));
  /** By seat: calling a play that was honest. */
  readonly #rashCalls = SEATS.map(() => new Habit(11));
  /** By size of play: our own lies being called. */
  readonly #caught = range(MOST_LAID).map(() => new Habit(14));
  /** Calling a play that begs for it: a last play, or our own lie of four. One lapse tells a lot. */
  readonly #alertness = new Habit(0.3);

  constructor(view: SeatView) {
    this.#view = view;
    const hands = SEATS.map(() => 13);
    for (const [index, event] of view.events.entries()) {
      if (!event.settled) break;
      const held = at(hands, event.seat);
      if (index >= view.events.length - TURNS_RECALLED) this.#recalled.push({ event, held });
      this.#learn(event, held === event.count);
      hands[event.seat] = held - event.count;
      if (event.call) hands[event.call.taker] = at(hands, event.call.taker) + event.call.pile;
    }
  }

  /** The chance that a play which is plain to see through gets called. */
  get alertness(): number {
    return this.#alertness.rate(1);
  }

  get hasTestedAlertness(): boolean {
    return this.#alertness.isObserved;
  }

  /** The chance that a claim is a lie: the player's record, weighed against what they can hold. */
  doubt(claim: Claim): number {
    return this.#doubtGiven(this.#whereabouts(claim.rank), claim);
  }

  /** The chance that a lie of ours is called: on a hunch, or by someone whose hand disproves it. */
  risk(rank: Rank, count: number): number {
    const cards = this.#whereabouts(rank);
    let safe = 0.97 ** (count - 1);
    for (const seat of SEATS) {
      if (seat === this.#view.seat || at(this.#view.seats, seat).place) continue;
      const proof = sum(cards.holdings(seat).slice(5 - count));
      safe *= (1 - proof * this.alertness) * (1 - at(this.#rashCalls, seat).rate(0.04));
    }
    return at(this.#caught, count - 1).rate(1 - safe);
  }

  #doubtGiven(cards: Whereabouts, claim: Claim): number {
    const lieFit = at(LIE_FIT, claim.count - 1);
    const truthFit = sum(cards.holdings(claim.seat).slice(claim.count)) + LEAST_FIT * lieFit;
    const record = this.#lieRate(claim);
    return (record * lieFit) / (record * lieFit + (1 - record) * truthFit);
  }

  #lieRate({ seat, count }: Claim): number {
    // A forced lie is usually a single card.
    return at(at(this.#lies, seat), count - 1).rate(count === 1 ? 0.6 : 0.22);
  }

  #whereabouts(rank: Rank): Whereabouts {
    const cards = this.#ranks.get(rank) ?? this.#follow(rank);
    this.#ranks.set(rank, cards);
    return cards;
  }

  /** Follows one rank's four cards through the recalled plays. */
  #follow(rank: Rank): Whereabouts {
    const { seat: own, hand, laid } = this.#view;
    const cards = new Whereabouts(rank, own);
    for (const { event, held } of this.#recalled) {
      const { seat, count, call } = event;
      if (event.cards) cards.saw(event.cards, PILE);
      else if (event.rank === rank)
        cards.heardClaim(seat, count, 1 - this.#doubtGiven(cards, event));
      else cards.pour(seat, PILE, (LEAK * this.#lieRate(event) * count) / held);
      if (call?.taken) cards.pickedUp(call.taken);
      else if (call) cards.pour(PILE, call.taker, 1);
    }
    cards.saw(hand, own);
    cards.saw(laid, PILE);
    return cards;
  }

  #learn({ seat, rank, count, cards, call }: SeenTurn, wasLast: boolean): void {
    const isOwnLie = seat === this.#view.seat && cards !== null && isCheat({ rank, cards });
    if (wasLast || (isOwnLie && count === MOST_LAID)) this.#alertness.note(call !== null);
    if (wasLast) return;
    if (call) at(at(this.#lies, seat), count - 1).note(call.cheat);
    if (isOwnLie) at(this.#caught, count - 1).note(call !== null);
    for (const other of SEATS) {
      if (other !== seat) at(this.#rashCalls, other).note(call?.caller === other && !call.cheat);
    }
  }
}
