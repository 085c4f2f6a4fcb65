import type { Stream } from '../../src/cards/stream.ts';
import type { Features } from '../../src/cheat/players/expert/network.ts';
import type { Notebook } from '../../src/cheat/players/expert/notebook.ts';
import { toPlay } from '../../src/cheat/players/expert/plays.ts';
import {
  attentionTo,
  drawIndex,
  happens,
  POLICY_INPUTS,
  type Policy,
  weighCall,
  weighPlays,
} from '../../src/cheat/players/expert/policy.ts';
import { SeatPosition } from '../../src/cheat/players/expert/position.ts';
import type { Seat } from '../../src/cheat/rules.ts';
import { at, sum } from '../../src/shared/lists.ts';
import { type AgentFactory, notebookFor } from './arena.ts';
import type { Trainee } from './course.ts';
import { Critic, type Decision } from './critic.ts';
import { hiddenFeatures } from './hidden-features.ts';
import type { SeatKind } from './league.ts';
import { NetworkTrainer } from './network-trainer.ts';

const UNITS = 32;
/** The reward for varied choices, in units of the chance of winning. It falls during training. */
const ENTROPY_BONUS = { first: 0.012, last: 0.001 } as const;
/** A gradient smaller than this is not worth its cost. */
const NEGLIGIBLE = 0.01;
/** The reward when another learner wins. At 0.6 a tactic beats them, and at 1 they throw games. */
const FELLOW_WIN = 0.7;

/**
 * Returns this seat's reward when `winner` goes out. While a rival of another kind is in, another
 * learner’s win earns some reward. Stopping that rival costs one seat and helps them all, so each
 * would otherwise leave it to the others.
 */
export function worthOf(
  winner: Seat,
  { seat, stillIn }: Notebook,
  kinds: readonly SeatKind[],
): number {
  if (winner === seat) return 1;
  const isFellow = (other: Seat): boolean => kinds[other] === kinds[seat];
  return isFellow(winner) && !stillIn.every(isFellow) ? FELLOW_WIN : 0;
}

/** Learns to play by actor-critic: a choice that did better than expected becomes likelier. */
export class Learner implements Trainee {
  readonly play: NetworkTrainer;
  readonly call: NetworkTrainer;
  readonly policy: Policy;
  readonly #critic: Critic;
  readonly #randomBelow: Stream;
  #entropyBonus: number = ENTROPY_BONUS.first;

  constructor(randomBelow: Stream) {
    this.play = new NetworkTrainer({ inputs: POLICY_INPUTS.play, units: UNITS }, randomBelow);
    this.call = new NetworkTrainer({ inputs: POLICY_INPUTS.call, units: UNITS }, randomBelow);
    this.#critic = new Critic(randomBelow);
    this.policy = { play: this.play.network, call: this.call.network };
    this.#randomBelow = randomBelow;
  }

  agentFactory(kinds: readonly SeatKind[]): AgentFactory {
    return (start, seat) => {
      const notes = notebookFor(start, seat);
      const decisions: Decision[] = [];
      return {
        play: (state) => {
          const position = new SeatPosition(notes);
          const { situation, candidates, details, chances } = weighPlays(this.policy, position);
          const chosen = drawIndex(chances, this.#randomBelow);
          decisions.push({
            turn: notes.turns,
            situation,
            hidden: hiddenFeatures(state, position, kinds),
            credit: (advantage) => this.#creditPlay(situation, details, chances, chosen, advantage),
          });
          return toPlay(at(candidates, chosen), at(state.hands, seat));
        },
        calls: (state, claim) => {
          if (!happens(attentionTo(notes, claim), this.#randomBelow)) return false;
          const position = new SeatPosition(notes);
          const { situation, detail, chance } = weighCall(this.policy, position, claim);
          const called = happens(chance, this.#randomBelow);
          if (Math.abs(Number(called) - chance) < NEGLIGIBLE) return called;
          decisions.push({
            turn: notes.turns,
            situation,
            hidden: hiddenFeatures(state, position, kinds),
            credit: (advantage) => this.#creditCall(situation, detail, chance, called, advantage),
          });
          return called;
        },
        see: (turn) => {
          notes.note(turn);
          this.#critic.follow(decisions, notes, turn, worthOf(turn.seat, notes, kinds));
        },
      };
    };
  }

  step(rate: number, progress: number): void {
    this.#entropyBonus =
      ENTROPY_BONUS.first + progress * (ENTROPY_BONUS.last - ENTROPY_BONUS.first);
    for (const trainer of [this.play, this.call, this.#critic.trainer]) trainer.step(rate);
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
    const errors = live.map((i) => {
      const chance = at(chances, i) / total;
      const variety = chance * (at(surprises, i) - entropy);
      return advantage * (Number(i === chosen) - chance) + this.#entropyBonus * variety;
    });
    const liveDetails = live.map((i) => at(details, i));
    this.play.accumulate(situation, liveDetails, (_, index) => at(errors, index));
  }

  #creditCall(
    situation: Features,
    detail: Features,
    chance: number,
    called: boolean,
    advantage: number,
  ): void {
    const variety = (score: number): number => -score * chance * (1 - chance);
    this.call.accumulate(
      situation,
      [detail],
      (score) => advantage * (Number(called) - chance) + (this.#entropyBonus / 2) * variety(score),
    );
  }
}
