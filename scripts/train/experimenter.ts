import { pick, type Stream } from '../../src/cards/stream.ts';
import { playFeatures, situationFeatures } from '../../src/cheat/players/expert/features.ts';
import type { NumericClaim } from '../../src/cheat/players/expert/habits.ts';
import type { Features } from '../../src/cheat/players/expert/network.ts';
import { toCandidate, toPlay } from '../../src/cheat/players/expert/plays.ts';
import {
  attentionTo,
  drawIndex,
  happens,
  type Policy,
  weighCall,
  weighPlays,
} from '../../src/cheat/players/expert/policy.ts';
import { SeatPosition } from '../../src/cheat/players/expert/position.ts';
import { JUDGE_INPUTS, withRivals } from '../../src/cheat/review/features.ts';
import { claimable, type GameState, type Play } from '../../src/cheat/rules.ts';
import { at } from '../../src/shared/lists.ts';
import { type AgentFactory, notebookFor } from './arena.ts';
import { Critic, type Decision } from './critic.ts';
import { hiddenFeatures } from './hidden-features.ts';
import { playerTypesOf, type SeatKind } from './league.ts';
import { NetworkTrainer } from './network-trainer.ts';
import { wildPlay } from './tactics.ts';

const UNITS = 24;
/** How often a move is randomised. The expert passes most claims, so calls are tried more often. */
const TRIED = { plays: 0.4, passes: 0.08, calls: 0.4 } as const;

interface DecisionPoint {
  readonly state: GameState;
  readonly position: SeatPosition;
  readonly kinds: readonly SeatKind[];
  readonly decisions: Decision[];
}

/**
 * Learns what a decision is worth by randomised trials. It plays as the expert does, but now and
 * then a coin picks between the expert’s move and another, and the critic measures the difference.
 */
export class Experimenter {
  readonly play: NetworkTrainer;
  readonly call: NetworkTrainer;
  readonly #critic: Critic;
  readonly #expert: Policy;
  readonly #randomBelow: Stream;

  constructor(expert: Policy, randomBelow: Stream) {
    this.play = new NetworkTrainer({ inputs: JUDGE_INPUTS.play, units: UNITS }, randomBelow);
    this.call = new NetworkTrainer({ inputs: JUDGE_INPUTS.call, units: UNITS }, randomBelow);
    this.#critic = new Critic(randomBelow);
    this.#expert = expert;
    this.#randomBelow = randomBelow;
  }

  agentFactory(kinds: readonly SeatKind[]): AgentFactory {
    return (start, seat) => {
      const notes = notebookFor(start, seat);
      const decisions: Decision[] = [];
      const point = (state: GameState): DecisionPoint => ({
        state,
        position: new SeatPosition(notes),
        kinds,
        decisions,
      });
      return {
        play: (state) => this.#play(point(state)),
        calls: (state, claim) => this.#calls(point(state), claim),
        see: (turn) => {
          notes.note(turn);
          this.#critic.follow(decisions, notes, turn, Number(turn.seat === seat));
        },
      };
    };
  }

  step(rate: number): void {
    for (const trainer of [this.play, this.call, this.#critic.trainer]) trainer.step(rate);
  }

  #play(point: DecisionPoint): Play {
    const { state, position } = point;
    const randomBelow = this.#randomBelow;
    const hand = at(state.hands, state.seat);
    const { candidates, chances } = weighPlays(this.#expert, position);
    const usual = toPlay(at(candidates, drawIndex(chances, randomBelow)), hand);
    if (!happens(TRIED.plays, randomBelow)) {
      record(point, () => {});
      return usual;
    }
    const other =
      randomBelow(2) === 0
        ? toPlay(pick(candidates, randomBelow), hand)
        : wildPlay(claimable(state), hand, randomBelow);
    const details = playFeatures(position, [other, usual].map(toCandidate));
    return this.#toss(point, this.play, details) ? other : usual;
  }

  #calls(point: DecisionPoint, claim: NumericClaim): boolean {
    const { position } = point;
    const { detail, chance } = weighCall(this.#expert, position, claim);
    const tried = TRIED.passes + chance * (TRIED.calls - TRIED.passes);
    if (happens(tried, this.#randomBelow)) return this.#toss(point, this.call, [detail]);
    return happens(chance * attentionTo(position.notes, claim), this.#randomBelow);
  }

  /**
   * Picks one of two moves at random, and later fits the gap between their scores to the result. A
   * pass has no features, and scores zero.
   */
  #toss(point: DecisionPoint, trainer: NetworkTrainer, details: readonly Features[]): boolean {
    const isFirst = this.#randomBelow(2) === 0;
    const situation = withRivals(point.position, playerTypesOf(point.kinds));
    record(point, (advantage) => {
      const network = trainer.network.withSituation(situation);
      const [first = 0, second = 0] = details.map((detail) => network.score(detail));
      // The critic expects the mean of the two, so either is half the gap away from it.
      const error = 2 * (isFirst ? advantage : -advantage) - (first - second);
      trainer.accumulate(situation, details, (_, index) => (index === 0 ? error : -error));
    });
    return isFirst;
  }
}

function record(
  { state, position, kinds, decisions }: DecisionPoint,
  credit: Decision['credit'],
): void {
  const situation = situationFeatures(position);
  const hidden = hiddenFeatures(state, position, kinds);
  decisions.push({ turn: position.notes.turns, situation, hidden, credit });
}
