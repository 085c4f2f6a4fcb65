import { pick, type Stream } from '../../src/cards/stream.ts';
import { happens } from '../../src/cheat/players/expert/policy.ts';
import { randomTraits, type Traits } from './tactics.ts';

const WINNERS_KEPT = 150;
/** How often a whole tactic is random, and how often one part of a bred tactic is. */
const NEW = { tactic: 0.15, part: 0.05 } as const;

/** Breeds tactics from recent winners, so that training concentrates on the learner's weaknesses. */
export class TacticBreeder {
  readonly #winners: Traits[] = [];

  draw(randomBelow: Stream): Traits {
    const fresh = randomTraits(randomBelow);
    if (this.#winners.length < WINNERS_KEPT || happens(NEW.tactic, randomBelow)) return fresh;
    const parents = [pick(this.#winners, randomBelow), pick(this.#winners, randomBelow)];
    const donor = (): Traits =>
      happens(NEW.part, randomBelow) ? fresh : pick(parents, randomBelow);
    return {
      usual: donor().usual,
      isAwake: donor().isAwake,
      theft: donor().theft,
      playChanges: fresh.playChanges.map((_, place) => donor().playChanges[place] ?? null),
      callRules: fresh.callRules.map((_, place) => donor().callRules[place] ?? null),
    };
  }

  noteWinner(traits: Traits): void {
    if (this.#winners.push(traits) > WINNERS_KEPT) this.#winners.shift();
  }
}
