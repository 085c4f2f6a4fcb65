import type { Stream } from '../../src/cards/stream.ts';
import { FEATURE_NAMES } from '../../src/cheat/players/expert/features.ts';
import { chanceOf, type Features } from '../../src/cheat/players/expert/network.ts';
import type { Notebook } from '../../src/cheat/players/expert/notebook.ts';
import type { SeenTurn } from '../../src/cheat/schemas.ts';
import { SECRET_COUNT } from './secrets.ts';
import { Student } from './student.ts';

/** The critic is never saved, so its own features need no names. */
const INPUTS = [...FEATURE_NAMES.situation, ...Array<string>(SECRET_COUNT).fill('secret')];
const UNITS = 32;
/** How much of a decision’s target comes from later results, and not from the critic's estimate. */
const TRACE = 0.75;
/** A win a turn later is worth this much, so that nobody gains by stalling. */
const PATIENCE = 0.998;
/** If nobody goes out for this many turns, it counts as a loss for everyone. */
const STALEMATE = 250;

/** A decision that is kept until its outcome is known. */
export interface Choice {
  readonly turn: number;
  readonly situation: Features;
  readonly secrets: Features;
  /** This is called with how much better the decision did than the critic expected. */
  credit(advantage: number): void;
}

/**
 * Learns a seat's chance of being next out, and credits each decision with the change in it. The
 * critic sees every hand, which makes its estimates less noisy. No player ever does.
 */
export class Critic {
  readonly student: Student;

  constructor(randomBelow: Stream) {
    this.student = new Student({ inputs: INPUTS, units: UNITS }, randomBelow);
  }

  /**
   * Credits the decisions and empties the list, if this turn put a player out or hit a stalemate.
   * `worth` is this seat's reward if the player went out.
   */
  follow(choices: Choice[], notes: Notebook, turn: SeenTurn, worth: number): void {
    if (!turn.place && notes.turnsSinceOut !== STALEMATE) return;
    this.#judge(choices.splice(0), turn.place ? worth : 0, notes.turns);
  }

  /** Works back from the result, by generalised advantage estimation. */
  #judge(choices: readonly Choice[], result: number, end: number): void {
    let target = result;
    let later = end;
    for (const { turn, situation, secrets, credit } of choices.toReversed()) {
      for (; later > turn; later--) target *= PATIENCE;
      let expected = 0;
      this.student.nudge(situation, [secrets], (score) => {
        expected = chanceOf(score);
        return target - expected;
      });
      credit(target - expected);
      target = TRACE * target + (1 - TRACE) * expected;
    }
  }
}
