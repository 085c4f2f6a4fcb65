import type { Stream } from '../../src/cards/stream.ts';
import type { Features } from '../../src/cheat/players/expert/network.ts';
import type { Notebook } from '../../src/cheat/players/expert/notebook.ts';
import { playOf } from '../../src/cheat/players/expert/plays.ts';
import {
  attentionTo,
  drawIndex,
  happens,
  POLICY_INPUTS,
  type Policy,
  weighCall,
  weighPlays,
} from '../../src/cheat/players/expert/policy.ts';
import { Position } from '../../src/cheat/players/expert/position.ts';
import type { Seat } from '../../src/cheat/rules.ts';
import { at, sum } from '../../src/shared/lists.ts';
import { notebookFor, type Seating } from './arena.ts';
import type { Pupil } from './course.ts';
import { type Choice, Critic } from './critic.ts';
import type { Kind } from './league.ts';
import { secretFeatures } from './secrets.ts';
import { Student } from './student.ts';

const UNITS = 32;
/** The reward for varied choices, in units of the chance of winning. It falls during training. */
const CURIOSITY = { first: 0.012, last: 0.001 } as const;
/** A gradient smaller than this is not worth its cost. */
const NEGLIGIBLE = 0.01;
/** The reward when another learner wins. At 0.6 a tactic beats them, and at 1 they throw games. */
const FELLOW_WIN = 0.7;

/**
 * Returns this seat's reward when `winner` goes out. While a rival of another kind is in, another
 * learner’s win earns some reward. Stopping that rival costs one seat and helps them all, so each
 * would otherwise leave it to the others.
 */
export function worthOf(winner: Seat, { seat, stillIn }: Notebook, kinds: readonly Kind[]): number {
  if (winner === seat) return 1;
  const isFellow = (other: Seat): boolean => kinds[other] === kinds[seat];
  return isFellow(winner) && !stillIn.every(isFellow) ? FELLOW_WIN : 0;
}

/** Learns to play by actor-critic: a choice that did better than expected becomes likelier. */
export class Learner implements Pupil {
  readonly play: Student;
  readonly call: Student;
  readonly policy: Policy;
  readonly #critic: Critic;
  readonly #randomBelow: Stream;
  #curiosity: number = CURIOSITY.first;

  constructor(randomBelow: Stream) {
    this.play = new Student({ inputs: POLICY_INPUTS.play, units: UNITS }, randomBelow);
    this.call = new Student({ inputs: POLICY_INPUTS.call, units: UNITS }, randomBelow);
    this.#critic = new Critic(randomBelow);
    this.policy = { play: this.play.network, call: this.call.network };
    this.#randomBelow = randomBelow;
  }

  seating(kinds: readonly Kind[]): Seating {
    return (start, seat) => {
      const notes = notebookFor(start, seat);
      const choices: Choice[] = [];
      return {
        play: (state) => {
          const position = new Position(notes);
          const { situation, options, details, chances } = weighPlays(this.policy, position);
          const chosen = drawIndex(chances, this.#randomBelow);
          choices.push({
            turn: notes.turns,
            situation,
            secrets: secretFeatures(state, position, kinds),
            credit: (advantage) => this.#creditPlay(situation, details, chances, chosen, advantage),
          });
          return playOf(at(options, chosen), at(state.hands, seat));
        },
        calls: (state, claim) => {
          if (!happens(attentionTo(notes, claim), this.#randomBelow)) return false;
          const position = new Position(notes);
          const { situation, detail, chance } = weighCall(this.policy, position, claim);
          const called = happens(chance, this.#randomBelow);
          if (Math.abs(Number(called) - chance) < NEGLIGIBLE) return called;
          choices.push({
            turn: notes.turns,
            situation,
            secrets: secretFeatures(state, position, kinds),
            credit: (advantage) => this.#creditCall(situation, detail, chance, called, advantage),
          });
          return called;
        },
        see: (turn) => {
          notes.note(turn);
          this.#critic.follow(choices, notes, turn, worthOf(turn.seat, notes, kinds));
        },
      };
    };
  }

  step(rate: number, progress: number): void {
    this.#curiosity = CURIOSITY.first + progress * (CURIOSITY.last - CURIOSITY.first);
    for (const student of [this.play, this.call, this.#critic.student]) student.step(rate);
  }

  #creditPlay(
    situation: Features,
    details: readonly Features[],
    chances: readonly number[],
    chosen: number,
    advantage: number,
  ): void {
    const surprises = chances.map((chance) => -Math.log(chance + Number.MIN_VALUE));
    const entropy = sum(chances.map((chance, i) => chance * at(surprises, i)));
    const live = [...chances.keys()].filter((i) => i === chosen || at(chances, i) > NEGLIGIBLE);
    if (live.length === 1) return;
    const total = sum(live.map((i) => at(chances, i)));
    const wishes = live.map((i) => {
      const chance = at(chances, i) / total;
      const variety = chance * (at(surprises, i) - entropy);
      return advantage * (Number(i === chosen) - chance) + this.#curiosity * variety;
    });
    const liveDetails = live.map((i) => at(details, i));
    this.play.nudge(situation, liveDetails, (_, index) => at(wishes, index));
  }

  #creditCall(
    situation: Features,
    detail: Features,
    chance: number,
    called: boolean,
    advantage: number,
  ): void {
    const variety = (score: number): number => -score * chance * (1 - chance);
    this.call.nudge(
      situation,
      [detail],
      (score) => advantage * (Number(called) - chance) + (this.#curiosity / 2) * variety(score),
    );
  }
}
