import { RANKS } from '../../../cards/card.ts';
import type { Seat } from '../../rules.ts';
import type { Holdings } from './beliefs.ts';
import type { Notebook } from './notebook.ts';
import {
  Counts,
  has,
  RANK_NUMBERS,
  type RankNumber,
  type RankSet,
  raise,
  setOf,
  sizeOf,
  spanOf,
} from './ranks.ts';

/** Scales a number of cards or ranks so that 13 becomes 1. */
export const scaled = (count: number): number => count / RANKS.length;
/** Rises towards 1 as a count nears zero, where one card more or less matters most. */
export const nearness = (count: number): number => 1 / (1 + count);
export const flag = (fact: boolean): number => (fact ? 1 : 0);

/** A summary of a notebook for the current turn, computed once for all the candidate moves. */
export class SeatPosition {
  readonly notes: Notebook;
  readonly hasTimetable: boolean;
  readonly rivals: readonly Seat[];
  readonly next: Seat;
  /** The rival who seems to have the fewest ranks left. */
  readonly leader: Seat;
  readonly ranks: RankSet;
  /** How many ranks we should expect to gain by picking up the pile. */
  readonly newRanks: number;
  /** How many turns come before our own. */
  readonly wait: number;
  /** For each location, the result of `Beliefs.scaleFor` and the expected number of ranks. */
  readonly #scales: Counts;
  readonly #rankCounts: Counts;
  /** For each location and rank, the chance that it has no card of that rank. */
  readonly #lacks: Counts;
  readonly #following: RankSet[] = [];

  constructor(notes: Notebook) {
    const { seat, stillIn, pile } = notes;
    this.notes = notes;
    this.hasTimetable = notes.claimRule.timetable !== null;
    this.rivals = stillIn.filter((other) => other !== seat);
    this.next = notes.seatAfter(seat);
    this.wait =
      (stillIn.indexOf(seat) - stillIn.indexOf(notes.onTurn) + stillIn.length) % stillIn.length;
    this.#scales = new Counts(pile + 1);
    this.#rankCounts = new Counts(pile + 1);
    this.#lacks = new Counts((pile + 1) * RANKS.length);
    for (const rival of this.rivals) this.#survey(rival);
    this.#survey(pile);
    this.leader = this.rivals.reduce((a, b) => (this.rankCount(b) < this.rankCount(a) ? b : a));
    this.ranks = 0;
    this.newRanks = 0;
    for (const rank of RANK_NUMBERS) {
      if (notes.held.of(rank) > 0) this.ranks |= 1 << rank;
      else this.newRanks += 1 - this.lacks(pile, 1 << rank);
    }
  }

  /** Returns a rival's expected number of ranks, which is how many honest plays they need. */
  rankCount(seat: Seat): number {
    return this.#rankCounts.of(seat);
  }

  /** The chance that a rival, or the pile, has none of these ranks. */
  lacks(location: number, ranks: RankSet): number {
    let chance = 1;
    for (let rest = ranks; rest !== 0; rest &= rest - 1) {
      chance *= this.#lacks.of(location * RANKS.length + spanOf(rest & -rest) - 1);
    }
    return chance;
  }

  /** The ranks that can be claimed after this one, if nobody calls. */
  following(rank: RankNumber): RankSet {
    const { claimRule, turns } = this.notes;
    this.#following[rank] ??= setOf(claimRule.next(RANKS[rank], turns + 1));
    return this.#following[rank];
  }

  /** How many ranks a rival should expect to gain by picking up the pile. */
  newRanksFor(seat: Seat): number {
    let ranks = 0;
    for (const rank of RANK_NUMBERS) {
      ranks += this.lacks(seat, 1 << rank) * (1 - this.lacks(this.notes.pile, 1 << rank));
    }
    return ranks;
  }

  holdings(rank: RankNumber): Holdings[] {
    const { beliefs } = this.notes;
    return this.rivals.map((rival) => beliefs.holdings(rival, rank, this.#scales.of(rival)));
  }

  /** Returns the chance that some rival calls a seat’s play without proof. */
  hunch(player: Seat, pile: number): number {
    const next = this.notes.seatAfter(player);
    let unchallenged = 1;
    for (const rival of this.rivals) {
      if (rival === player) continue;
      unchallenged *= 1 - this.notes.profileOf(rival).callRate(rival === next, pile);
    }
    return 1 - unchallenged;
  }

  /** Bit n is set if one of these ranks is due n turns of ours from now. It is 0 with no fixed order. */
  timetable(ranks: RankSet): number {
    const { claimRule, turns: played, stillIn } = this.notes;
    let turns = 0;
    for (let later = 0; claimRule.timetable && later < RANKS.length; later++) {
      const due = claimRule.timetable(played + this.wait + later * stillIn.length);
      if (has(ranks, RANKS.indexOf(due))) turns |= 1 << later;
    }
    return turns;
  }

  /** Like `timetable`, but starting one turn of ours later. */
  timetableAfter(ranks: RankSet): number {
    return raise(this.timetable(ranks), RANKS.length - 1);
  }

  #survey(location: number): void {
    const { beliefs, cards } = this.notes;
    const scale = beliefs.scaleFor(location, cards.of(location));
    this.#scales.set(location, scale);
    for (const rank of RANK_NUMBERS) {
      const none = beliefs.lacks(location, rank, scale);
      this.#lacks.set(location * RANKS.length + rank, none);
      this.#rankCounts.add(location, 1 - none);
    }
  }
}

/** Counts the ranks in a set whose next rank up is also in it. */
export function neighbours(ranks: RankSet): number {
  return sizeOf(ranks & raise(ranks, 1));
}
