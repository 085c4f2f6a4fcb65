import { at, range } from '../../../shared/lists.ts';
import type { Seat } from '../../rules.ts';
import { Habit } from '../habit.ts';
import { type ByOnePackClaimSize, MOST_LAID } from './ranks.ts';

/** The rates assumed before any observation, and their weights. Lists are by size of claim. */
const PRIOR = {
  lies: [0.35, 0.25, 0.3, 0.4] satisfies ByOnePackClaimSize<number>,
  calls: 0.1,
  caught: [0.3, 0.4, 0.6, 0.8] satisfies ByOnePackClaimSize<number>,
} as const;
const WEIGHT = { lies: 3, calls: 4, caught: 2, alertness: 0.4 } as const;
/** Up to this many cards, a wrong call costs little. */
export const SMALL_PILE = 4;

const habits = (count: number, weight: number): Habit[] =>
  range(count).map(() => new Habit(weight));

export class PlayerProfile {
  readonly #lies = habits(MOST_LAID, WEIGHT.lies);
  readonly #liesAtAll = new Habit(WEIGHT.lies);
  readonly #claimsSeveral = new Habit(WEIGHT.lies);
  /** How often they call without proof, by whether they play next and whether the pile is small. */
  readonly #calls = habits(4, WEIGHT.calls);
  /** How many of their claims we have been able to check. */
  checked = 0;

  get lieRate(): number {
    return this.#liesAtAll.rate(PRIOR.lies[0]);
  }

  /** How often they claim more than one card. */
  get boldness(): number {
    return this.#claimsSeveral.rate(0.5);
  }

  /** How often they call the seat before them with no proof, which wins them the lead. */
  get theftRate(): number {
    return (this.callRate(true, SMALL_PILE) + this.callRate(true, SMALL_PILE + 1)) / 2;
  }

  lieRateFor(count: number): number {
    return at(this.#lies, count - 1).rate(at(PRIOR.lies, count - 1));
  }

  callRate(playsNext: boolean, pile: number): number {
    return this.#callHabit(playsNext, pile).rate(PRIOR.calls);
  }

  noteClaim(count: number): void {
    this.#claimsSeveral.note(count > 1);
  }

  noteCheck(count: number, wasLie: boolean): void {
    at(this.#lies, count - 1).note(wasLie);
    this.#liesAtAll.note(wasLie);
    this.checked++;
  }

  noteChanceToCall(playsNext: boolean, pile: number, called: boolean): void {
    this.#callHabit(playsNext, pile).note(called);
  }

  #callHabit(playsNext: boolean, pile: number): Habit {
    return at(this.#calls, (playsNext ? 2 : 0) + (pile <= SMALL_PILE ? 1 : 0));
  }
}

export class CallHistory {
  readonly #caught = habits(MOST_LAID, WEIGHT.caught);
  readonly #doubted = new Habit(WEIGHT.calls);
  readonly #alertness = new Habit(WEIGHT.alertness);
  /** How many observations `alertness` is based on. */
  plainCases = 0;

  /** How often an honest play of ours is called. */
  get doubted(): number {
    return this.#doubted.rate(PRIOR.caught[0]);
  }

  /** How often an obvious call is made, on anyone’s last play or on a disprovable lie of ours. */
  get alertness(): number {
    return this.#alertness.rate(1);
  }

  caughtRate(count: number): number {
    return at(this.#caught, count - 1).rate(at(PRIOR.caught, count - 1));
  }

  noteOwnPlay(count: number, wasLie: boolean, called: boolean): void {
    (wasLie ? at(this.#caught, count - 1) : this.#doubted).note(called);
  }

  notePlainCase(called: boolean): void {
    this.#alertness.note(called);
    this.plainCases++;
  }
}

export interface NumericClaim {
  readonly seat: Seat;
  readonly rank: number;
  readonly count: number;
}
