import type { Stream } from '../../src/cards/stream.ts';
import { FEATURE_NAMES } from '../../src/cheat/players/expert/features.ts';
import { type Features, logistic } from '../../src/cheat/players/expert/network.ts';
import type { Notebook } from '../../src/cheat/players/expert/notebook.ts';
import type { SeenTurn } from '../../src/cheat/schemas.ts';
import { HIDDEN_FEATURE_COUNT } from './hidden-features.ts';
import { NetworkTrainer } from './network-trainer.ts';

/** The critic is never saved, so its own features need no names. */
const INPUTS = [...FEATURE_NAMES.situation, ...Array<string>(HIDDEN_FEATURE_COUNT).fill('secret')];
const UNITS = 32;
/** How much of a decision’s target comes from later results, and not from the critic's estimate. */
const GAE_LAMBDA = 0.75;
/** A win a turn later is worth this much, so that nobody gains by stalling. */
const DISCOUNT = 0.998;
/** If nobody goes out for this many turns, it counts as a loss for everyone. */
const STALEMATE = 250;

/** A decision that is kept until its outcome is known. */
export interface Decision {
  readonly turn: number;
  readonly situation: Features;
  readonly hidden: Features;
  /** This is called with how much better the decision did than the critic expected. */
  credit(advantage: number): void;
}

/**
 * Learns a seat's chance of being next out, and credits each decision with the change in it. The
 * critic sees every hand, which makes its estimates less noisy. No player ever does.
 */
export class Critic {
  readonly trainer: NetworkTrainer;

  constructor(randomBelow: Stream) {
    this.trainer = new NetworkTrainer({ inputs: INPUTS, units: UNITS }, randomBelow);
  }

  /**
   * Credits the decisions and empties the list, if this turn put a player out or hit a stalemate.
   * `worth` is this seat's reward if the player went out.
   */
  follow(decisions: Decision[], notes: Notebook, turn: SeenTurn, worth: number): void {
    if (!turn.place && notes.turnsSinceOut !== STALEMATE) return;
    this.#judge(decisions.splice(0), turn.place ? worth : 0, notes.turns);
  }

  /** Works back from the result, by generalised advantage estimation. */
  #judge(decisions: readonly Decision[], result: number, end: number): void {
    let target = result;
    let later = end;
    for (const { turn, situation, hidden, credit } of decisions.toReversed()) {
      for (; later > turn; later--) target *= DISCOUNT;
      let expected = 0;
      this.trainer.accumulate(situation, [hidden], (score) => {
        expected = logistic(score);
        return target - expected;
      });
      credit(target - expected);
      target = GAE_LAMBDA * target + (1 - GAE_LAMBDA) * expected;
    }
  }
}
