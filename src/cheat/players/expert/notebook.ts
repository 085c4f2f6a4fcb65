import { type Card, RANKS } from '../../../cards/card.ts';
import { at, range } from '../../../shared/lists.ts';
import { numberOf } from '../../hand.ts';
import { type ClaimRule, claimRuleOf, type Rules } from '../../house-rules.ts';
import { dealtCounts, isCheat, type Play, type Seat } from '../../rules.ts';
import type { Claim, SeenCall, SeenTurn } from '../../schemas.ts';
import type { SeatView } from '../../view.ts';
import type { CardLocation } from '../player.ts';
import { atLeast, Beliefs, exposureTo, type Holdings } from './beliefs.ts';
import { CallHistory, type NumericClaim, PlayerProfile } from './habits.ts';
import { Proof } from './proof.ts';
import type { ByOnePackClaimSize } from './ranks.ts';
import {
  Counts,
  EVERY_RANK,
  has,
  RANK_NUMBERS,
  type RankNumber,
  type RankSet,
  rankAt,
  rankNumberOf,
  setOf,
} from './ranks.ts';

/** The typical chance that an honest claimant was believed to hold the cards, by size of claim. */
const USUAL_FIT: ByOnePackClaimSize<number> = [0.3, 0.15, 0.05, 0.015];
const LEAST_DOUBT = 0.02;
/** These scale the odds that a player kept a card of a rank that they claimed or could have. */
const KEPT = { afterTruth: 0.15, afterLie: 0.5 } as const;
/** The share of a lie’s cards that are not of the rank claimed. */
const FALSE_SHARE = 0.8;

/** If a lie is this likely to be disproved, it tests whether the others call obvious lies. */
const PLAIN_EXPOSURE = 0.85;

/** All that one seat has seen and worked out, brought up to date one settled turn at a time. */
export class Notebook {
  readonly claimRule: ClaimRule;
  readonly seat: Seat;
  readonly beliefs: Beliefs;
  readonly proof: Proof;
  readonly profiles: readonly PlayerProfile[];
  readonly callHistory = new CallHistory();
  /** These count, by rank, our hand, our cards in the pile, and the cards claimed to be in it. */
  readonly held = new Counts(RANKS.length);
  readonly laid = new Counts(RANKS.length);
  readonly claimed = new Counts(RANKS.length);
  /** The number of cards in each hand, followed by the number in the pile. */
  readonly cards: Counts;
  readonly pile: CardLocation;
  /** The seats that have not gone out, in order. */
  stillIn: readonly Seat[];
  onTurn: Seat = 0;
  /** The ranks that the seat on turn may claim. */
  claimable: RankSet;
  turns = 0;
  turnsSinceOut = 0;
  /** The cards that each seat seemed to pick up, less those it has claimed since, by rank. */
  readonly #reputed: Counts;
  #claims: NumericClaim[] = [];

  constructor(rules: Rules, seat: Seat, dealt: readonly Card[]) {
    this.claimRule = claimRuleOf(rules);
    this.claimable = setOf(this.claimRule.next(undefined, 0));
    this.seat = seat;
    this.pile = rules.seats;
    this.beliefs = new Beliefs(seat, rules.seats);
    this.proof = new Proof(seat, rules.seats);
    this.stillIn = range(rules.seats);
    this.profiles = this.stillIn.map(() => new PlayerProfile());
    this.cards = new Counts(rules.seats + 1);
    this.#reputed = new Counts(rules.seats * RANKS.length);
    for (const [other, count] of dealtCounts(rules).entries()) this.cards.set(other, count);
    this.#take(dealt);
  }

  profileOf(seat: Seat): PlayerProfile {
    return at(this.profiles, seat);
  }

  seatAfter(seat: Seat): Seat {
    return this.stillIn.find((other) => other > seat) ?? at(this.stillIn, 0);
  }

  /** The result is negative if the seat has claimed more of the rank than it seemed to pick up. */
  reputed(seat: Seat, rank: RankNumber): number {
    return this.#reputed.of(seat * RANKS.length + rank);
  }

  isLastPlay({ seat, count }: NumericClaim): boolean {
    return this.cards.of(seat) === count;
  }

  isProvedFalse({ seat, rank, count }: NumericClaim): boolean {
    return this.proof.most(seat, rank) < count;
  }

  holdings(location: CardLocation, rank: RankNumber): Holdings {
    return this.beliefs.holdings(
      location,
      rank,
      this.beliefs.scaleFor(location, this.cards.of(location)),
    );
  }

  /** Estimates the chance that a claim is a lie, from the player’s record and likely cards. */
  doubt(claim: NumericClaim): number {
    if (this.isProvedFalse(claim)) return 1;
    const { seat, rank, count } = claim;
    const holdings = this.holdings(seat, rank);
    const fit = at(holdings, count) + KEPT.afterTruth * atLeast(holdings, count + 1);
    const record = this.profileOf(seat).lieRateFor(count);
    const lie = record * at(USUAL_FIT, count - 1);
    return Math.max(LEAST_DOUBT, lie / (lie + (1 - record) * fit));
  }

  /** Records the settled turns of a view that the notebook has not seen yet. */
  catchUp({ events }: SeatView): this {
    while (events[this.turns]?.settled) this.note(at(events, this.turns));
    return this;
  }

  note(turn: SeenTurn): void {
    const claim = toNumericClaim(turn);
    this.#noteHabits(turn);
    if (turn.cards) this.#noteSeen(claim, turn.cards);
    else this.#noteUnseen(claim);
    this.#addToPile(claim, turn.call ? turn.cards : null);
    if (turn.call) this.#notePickUp(turn.call);
    if (turn.place) this.stillIn = this.stillIn.filter((seat) => seat !== turn.seat);
    this.turnsSinceOut = turn.place ? 0 : this.turnsSinceOut + 1;
    this.onTurn = this.seatAfter(turn.seat);
    this.turns++;
    this.claimable = setOf(this.claimRule.next(turn.call ? undefined : turn.rank, this.turns));
  }

  #noteHabits({ seat, rank, count, cards, call }: SeenTurn): void {
    this.profileOf(seat).noteClaim(count);
    if (count === this.cards.of(seat)) {
      this.callHistory.notePlainCase(call !== null);
      return;
    }
    if (seat === this.seat && cards) this.#noteOwnPlay({ rank, cards }, call !== null);
    if (call) this.profileOf(seat).noteCheck(count, call.cheat);
    // Only a wrong call shows that a player calls on a hunch. After a right one they may have had
    // proof.
    if (call?.cheat) return;
    const next = this.seatAfter(seat);
    const pile = this.cards.of(this.pile) + count;
    for (const other of this.stillIn) {
      const called = call?.caller === other;
      if (other === seat || (call && !called)) continue;
      this.profileOf(other).noteChanceToCall(other === next, pile, called);
    }
  }

  #noteOwnPlay(play: Play, called: boolean): void {
    const count = play.cards.length;
    this.callHistory.noteOwnPlay(count, isCheat(play), called);
    if (!isCheat(play)) return;
    const rivals = this.stillIn.filter((seat) => seat !== this.seat);
    const hands = rivals.map((rival) => this.holdings(rival, RANKS.indexOf(play.rank)));
    if (exposureTo(hands, count) > PLAIN_EXPOSURE) this.callHistory.notePlainCase(called);
  }

  #noteSeen({ seat, rank, count }: NumericClaim, cards: readonly Card[]): void {
    let trueCards = 0;
    for (const card of cards) {
      const shown = this.#place(card, this.pile);
      if (shown === rank) trueCards++;
      if (seat !== this.seat) continue;
      this.held.add(shown, -1);
      this.laid.add(shown, 1);
    }
    if (seat === this.seat) return;
    if (count === this.cards.of(seat)) this.#ruleOut(seat);
    else if (trueCards > 0) this.beliefs.discount(seat, rank, KEPT.afterTruth);
    else this.#noteForcedLie(seat);
  }

  #noteForcedLie(seat: Seat): void {
    const { claimable } = this;
    if (claimable === EVERY_RANK) return;
    for (const rank of RANK_NUMBERS) {
      if (has(claimable, rank)) this.beliefs.discount(seat, rank, KEPT.afterLie);
    }
  }

  #noteUnseen(claim: NumericClaim): void {
    const { seat, rank, count } = claim;
    const doubt = this.doubt(claim);
    const held = this.cards.of(seat);
    this.beliefs.noteClaim(seat, rank, count, 1 - doubt);
    this.beliefs.discount(seat, rank, doubt * KEPT.afterLie + (1 - doubt) * KEPT.afterTruth);
    this.beliefs.transfer(
      seat,
      this.pile,
      count === held ? 1 : (FALSE_SHARE * doubt * count) / held,
    );
    this.proof.spread(seat, this.pile);
    if (count === held) this.proof.emptied(seat);
  }

  /** Cards that a call turned up count as what they are, and not as what was claimed. */
  #addToPile(claim: NumericClaim, turnedUp: readonly Card[] | null): void {
    const { seat, rank, count } = claim;
    this.cards.add(seat, -count);
    this.cards.add(this.pile, count);
    if (!turnedUp) this.#claims.push(claim);
    for (let i = 0; i < count; i++) {
      const taken = turnedUp ? rankNumberOf(at(turnedUp, i)) : rank;
      this.claimed.add(taken, 1);
      this.#reputed.add(seat * RANKS.length + taken, -1);
    }
  }

  #notePickUp({ taker, pile, taken }: SeenCall): void {
    if (taken) {
      this.#checkClaims(taken);
      this.#take(taken);
      this.#ruleOut(this.pile);
    } else {
      this.beliefs.transfer(this.pile, taker, 1);
      this.proof.spread(this.pile, taker);
      this.proof.emptied(this.pile);
    }
    for (const rank of RANK_NUMBERS) {
      const gained = this.claimed.of(rank);
      if (gained === 0) continue;
      this.#reputed.set(
        taker * RANKS.length + rank,
        Math.max(0, this.reputed(taker, rank)) + gained,
      );
    }
    this.cards.add(taker, pile);
    this.cards.set(this.pile, 0);
    this.claimed.clear();
    this.laid.clear();
    this.#claims = [];
  }

  /** Picking up the pile shows which of the claims on it had no cards behind them. */
  #checkClaims(taken: readonly Card[]): void {
    const found = new Counts(RANKS.length);
    for (const card of taken) found.add(rankNumberOf(card), 1);
    for (const { seat, rank, count } of this.#claims) {
      if (seat === this.seat) continue;
      const wasLie = found.of(rank) - this.laid.of(rank) < count;
      if (!wasLie) found.add(rank, -count);
      this.profileOf(seat).noteCheck(count, wasLie);
    }
  }

  #take(cards: readonly Card[]): void {
    for (const card of cards) this.held.add(this.#place(card, this.seat), 1);
  }

  /** Records that a card was seen at a location, and returns its rank. */
  #place(card: Card, location: CardLocation): RankNumber {
    const number = numberOf(card);
    this.beliefs.noteSeenAt(number, location);
    this.proof.noteSeenAt(number, location);
    return rankAt(number);
  }

  /** Call this once every card at a location has been seen to leave: no other card was there. */
  #ruleOut(location: CardLocation): void {
    for (const rank of RANK_NUMBERS) this.beliefs.discount(location, rank, 0);
    this.proof.emptied(location);
  }
}

export function toNumericClaim({ seat, rank, count }: Claim): NumericClaim {
  return { seat, rank: RANKS.indexOf(rank), count };
}
