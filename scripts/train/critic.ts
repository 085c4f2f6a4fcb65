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
/** How much of a choice’s credit rests on what followed the next one, and not on the critic. */
const TRACE = 0.75;
/** A win a turn later is worth this much, so that nobody gains by stalling. */
const PATIENCE = 0.998;
/** A race of this many turns counts as lost by everyone. */
const STALEMATE = 250;

/** A choice that was made, kept until it is known what came of it. */
export interface Choice {
  readonly turn: number;
  readonly situation: Features;
  readonly secrets: Features;
  /** Is told how much better the choice did than the critic expected. */
  credit(advantage: number): void;
}

/**
 * Learns what a seat can expect from the race to be next out, and credits each choice with the
 * change in it. It sees every hand, which steadies its verdicts. No player ever does.
 */
export class Critic {
  readonly student: Student;

  constructor(randomBelow: Stream) {
    this.student = new Student({ inputs: INPUTS, units: UNITS }, randomBelow);
  }

  /**
   * If the turn just noted ended a race, judges that race’s choices and empties the list.
   * `worth` is what it is worth to this seat if the one who played has gone out.
   */
  follow(choices: Choice[], notes: Notebook, turn: SeenTurn, worth: number): void {
    if (!turn.place && notes.turnsSinceOut !== STALEMATE) return;
    this.#judge(choices.splice(0), turn.place ? worth : 0, notes.turns);
  }

  /** Works back from the result. The method is known as generalised advantage estimation. */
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
