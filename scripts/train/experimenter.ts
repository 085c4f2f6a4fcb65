import { pick, type Stream } from '../../src/cards/stream.ts';
import { playFeatures, situationFeatures } from '../../src/cheat/players/expert/features.ts';
import type { Heard } from '../../src/cheat/players/expert/habits.ts';
import type { Features } from '../../src/cheat/players/expert/network.ts';
import { optionOf, playOf } from '../../src/cheat/players/expert/plays.ts';
import {
  attentionTo,
  drawIndex,
  happens,
  type Policy,
  weighCall,
  weighPlays,
} from '../../src/cheat/players/expert/policy.ts';
import { Position } from '../../src/cheat/players/expert/position.ts';
import { JUDGE_INPUTS, withRivals } from '../../src/cheat/review/evidence.ts';
import { claimable, type GameState, type Play } from '../../src/cheat/rules.ts';
import { at } from '../../src/shared/lists.ts';
import { notebookFor, type Seating } from './arena.ts';
import { type Choice, Critic } from './critic.ts';
import { type Kind, speakersOf } from './league.ts';
import { secretFeatures } from './secrets.ts';
import { Student } from './student.ts';
import { wildPlay } from './tactics.ts';

const UNITS = 24;
/** How often a move is randomised. The expert passes most claims, so calls are tried more often. */
const TRIED = { plays: 0.4, passes: 0.08, calls: 0.4 } as const;

/** One seat, at the moment of a choice. */
interface Moment {
  readonly state: GameState;
  readonly position: Position;
  readonly kinds: readonly Kind[];
  readonly choices: Choice[];
}

/**
 * Learns what a decision is worth by randomised trials. It plays as the expert does, but now and
 * then a coin picks between the expert’s move and another, and the critic measures the difference.
 */
export class Experimenter {
  readonly play: Student;
  readonly call: Student;
  readonly #critic: Critic;
  readonly #expert: Policy;
  readonly #randomBelow: Stream;

  constructor(expert: Policy, randomBelow: Stream) {
    this.play = new Student({ inputs: JUDGE_INPUTS.play, units: UNITS }, randomBelow);
    this.call = new Student({ inputs: JUDGE_INPUTS.call, units: UNITS }, randomBelow);
    this.#critic = new Critic(randomBelow);
    this.#expert = expert;
    this.#randomBelow = randomBelow;
  }

  seating(kinds: readonly Kind[]): Seating {
    return (start, seat) => {
      const notes = notebookFor(start, seat);
      const choices: Choice[] = [];
      const moment = (state: GameState): Moment => ({
        state,
        position: new Position(notes),
        kinds,
        choices,
      });
      return {
        play: (state) => this.#play(moment(state)),
        calls: (state, claim) => this.#calls(moment(state), claim),
        see: (turn) => {
          notes.note(turn);
          this.#critic.follow(choices, notes, turn, Number(turn.seat === seat));
        },
      };
    };
  }

  step(rate: number): void {
    for (const student of [this.play, this.call, this.#critic.student]) student.step(rate);
  }

  #play(moment: Moment): Play {
    const { state, position } = moment;
    const randomBelow = this.#randomBelow;
    const hand = at(state.hands, state.seat);
    const { options, chances } = weighPlays(this.#expert, position);
    const usual = playOf(at(options, drawIndex(chances, randomBelow)), hand);
    if (!happens(TRIED.plays, randomBelow)) {
      record(moment, () => {});
      return usual;
    }
    const other =
      randomBelow(2) === 0
        ? playOf(pick(options, randomBelow), hand)
        : wildPlay(claimable(state), hand, randomBelow);
    const details = playFeatures(position, [other, usual].map(optionOf));
    return this.#toss(moment, this.play, details) ? other : usual;
  }

  #calls(moment: Moment, claim: Heard): boolean {
    const { position } = moment;
    const { detail, chance } = weighCall(this.#expert, position, claim);
    const tried = TRIED.passes + chance * (TRIED.calls - TRIED.passes);
    if (happens(tried, this.#randomBelow)) return this.#toss(moment, this.call, [detail]);
    return happens(chance * attentionTo(position.notes, claim), this.#randomBelow);
  }

  /**
   * Picks one of two moves at random, and later fits the gap between their scores to the result. A
   * pass has no features, and scores zero.
   */
  #toss(moment: Moment, student: Student, details: readonly Features[]): boolean {
    const isFirst = this.#randomBelow(2) === 0;
    const situation = withRivals(moment.position, speakersOf(moment.kinds));
    record(moment, (advantage) => {
      const network = student.network.given(situation);
      const [first = 0, second = 0] = details.map((detail) => network.score(detail));
      // The critic expects the mean of the two, so either is half the gap away from it.
      const error = 2 * (isFirst ? advantage : -advantage) - (first - second);
      student.nudge(situation, details, (_, index) => (index === 0 ? error : -error));
    });
    return isFirst;
  }
}

function record({ state, position, kinds, choices }: Moment, credit: Choice['credit']): void {
  const situation = situationFeatures(position);
  const secrets = secretFeatures(state, position, kinds);
  choices.push({ turn: position.notes.turns, situation, secrets, credit });
}
