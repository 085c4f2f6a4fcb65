import type { Rank } from '../../cards/card.ts';
import { at, range, sum } from '../../shared/lists.ts';
import { copiesIn, mostLaid } from '../house-rules.ts';
import { dealtCounts, isCheat } from '../rules.ts';
import type { Claim, SeenTurn } from '../schemas.ts';
import type { SeatView } from '../view.ts';
import { Habit } from './habit.ts';
import { Whereabouts } from './whereabouts.ts';

// The constants here and in hard.ts were tuned by play. Check a change with `npm run tournament`.

/** Older plays say little about where cards are, and a bound keeps a late move as quick as an early one. */
const TURNS_RECALLED = 60;
/** The likelihood of a claim if it is a lie, by the number of cards claimed for each pack. */
const LIE_FIT = [0.04, 0.01, 0.002, 0.0005];
/** Our beliefs about the cards may be wrong, so no claim is treated as impossible. */
const LEAST_FIT = 0.05;
/** The share of a suspected lie that is assumed to be cards drawn at random from the hand. */
const LEAK = 0.25;
/** First guesses at how often a player lies. A forced lie is usually a single card. */
const LIE_PRIOR = { single: 0.6, several: 0.22 } as const;
const RASH_CALL_PRIOR = 0.04;
/** The chance that each card after the first in a lie raises no suspicion. */
const UNNOTICED = 0.97;
/** How many observations each habit’s first guess is worth. */
const GUESS_WEIGHT = { lies: 6, rashCalls: 11, caught: 14, called: 4, alertness: 0.3 } as const;

export class Memory {
  readonly #view: SeatView;
  readonly #recalled: { readonly event: SeenTurn; readonly held: number }[] = [];
  readonly #ranks = new Map<Rank, Whereabouts>();
  /** How often each seat lies, by size of play, as shown by calls. */
  readonly #lies: readonly (readonly Habit[])[];
  /** How often each seat calls an honest play. */
  readonly #rashCalls: readonly Habit[];
  /** How often our own lies are called, by size of play. */
  readonly #caught: readonly Habit[];
  readonly #called = new Habit(GUESS_WEIGHT.called);
  /** How often an obvious call is made, on a last play or on our own lie of a whole rank. */
  readonly #alertness = new Habit(GUESS_WEIGHT.alertness);

  constructor(view: SeatView) {
    this.#view = view;
    const sizes = range(mostLaid(view.rules));
    this.#caught = sizes.map(() => new Habit(GUESS_WEIGHT.caught));
    this.#lies = view.seats.map(() => sizes.map(() => new Habit(GUESS_WEIGHT.lies)));
    this.#rashCalls = view.seats.map(() => new Habit(GUESS_WEIGHT.rashCalls));
    const hands = dealtCounts(view.rules);
    for (const [index, event] of view.events.entries()) {
      if (!event.settled) break;
      const held = at(hands, event.seat);
      if (index >= view.events.length - TURNS_RECALLED) this.#recalled.push({ event, held });
      if (event.count === 0) continue;
      this.#learn(event, held === event.count);
      hands[event.seat] = held - event.count;
      if (event.call) hands[event.call.taker] = at(hands, event.call.taker) + event.call.pile;
    }
  }

  /** The chance that an obvious lie gets called. */
  get alertness(): number {
    return this.#alertness.rate(1);
  }

  get callRate(): number {
    return this.#called.rate(0);
  }

  get hasTestedAlertness(): boolean {
    return this.#alertness.isObserved;
  }

  /** Estimates the chance that a claim is a lie, from the player's record and likely cards. */
  doubt(claim: Claim): number {
    return this.#doubtGiven(this.#whereabouts(claim.rank), claim);
  }

  /** The chance that a lie of ours is called: on a hunch, or by someone whose hand disproves it. */
  risk(rank: Rank, count: number): number {
    const cards = this.#whereabouts(rank);
    let safe = UNNOTICED ** (count - 1);
    for (const seat of this.#view.seats.keys()) {
      if (seat === this.#view.seat || at(this.#view.seats, seat).place) continue;
      const proof = sum(cards.holdings(seat).slice(copiesIn(this.#view.rules) + 1 - count));
      safe *= (1 - proof * this.alertness) * (1 - at(this.#rashCalls, seat).rate(RASH_CALL_PRIOR));
    }
    return at(this.#caught, count - 1).rate(1 - safe);
  }

  #doubtGiven(cards: Whereabouts, claim: Claim): number {
    const lieFit = at(LIE_FIT, Math.ceil(claim.count / this.#view.rules.packs) - 1);
    const truthFit = sum(cards.holdings(claim.seat).slice(claim.count)) + LEAST_FIT * lieFit;
    const record = this.#lieRate(claim);
    return (record * lieFit) / (record * lieFit + (1 - record) * truthFit);
  }

  #lieRate({ seat, count }: Claim): number {
    return at(at(this.#lies, seat), count - 1).rate(
      count === 1 ? LIE_PRIOR.single : LIE_PRIOR.several,
    );
  }

  #whereabouts(rank: Rank): Whereabouts {
    const cards = this.#ranks.get(rank) ?? this.#follow(rank);
    this.#ranks.set(rank, cards);
    return cards;
  }

  /** Follows one rank's cards through the recalled plays. */
  #follow(rank: Rank): Whereabouts {
    const { seat: own, hand, laid, rules } = this.#view;
    const cards = new Whereabouts(rank, own, rules);
    for (const { event, held } of this.#recalled) {
      const { seat, count, call } = event;
      if (event.discarded) cards.transfer(cards.pile, cards.gone, 1);
      if (count === 0) continue;
      if (event.cards) cards.noteSeenAt(event.cards, cards.pile, seat);
      else if (event.rank === rank)
        cards.noteClaim(seat, count, 1 - this.#doubtGiven(cards, event));
      else cards.transfer(seat, cards.pile, (LEAK * this.#lieRate(event) * count) / held);
      if (call?.taken) cards.pickedUp(call.taken);
      else if (call) cards.transfer(cards.pile, call.taker, 1);
    }
    cards.noteSeenAt(hand, own);
    cards.noteSeenAt(laid, cards.pile);
    return cards;
  }

  #learn({ seat, rank, count, cards, call }: SeenTurn, wasLast: boolean): void {
    const isOwnLie = seat === this.#view.seat && cards !== null && isCheat({ rank, cards });
    if (wasLast || (isOwnLie && count === mostLaid(this.#view.rules)))
      this.#alertness.note(call !== null);
    if (wasLast) return;
    this.#called.note(call !== null);
    if (call) at(at(this.#lies, seat), count - 1).note(call.cheat);
    if (isOwnLie) at(this.#caught, count - 1).note(call !== null);
    this.#rashCalls.forEach((habit, other) => {
      if (other !== seat) habit.note(call?.caller === other && !call.cheat);
    });
  }
}
