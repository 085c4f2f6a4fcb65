import type { Stream } from '../../src/cards/stream.ts';
import { situationFeatures } from '../../src/cheat/players/expert/features.ts';
import type { Features, SavedNetwork } from '../../src/cheat/players/expert/network.ts';
import { happens, type Policy } from '../../src/cheat/players/expert/policy.ts';
import { SeatPosition } from '../../src/cheat/players/expert/position.ts';
import { JUDGE_INPUTS } from '../../src/cheat/review/features.ts';
import { type AgentFactory, notebookFor } from './arena.ts';
import { type Course, runCourse, type Trainee } from './course.ts';
import { Experimenter } from './experimenter.ts';
import { randomRules, type SeatKind } from './league.ts';
import { NetworkTrainer } from './network-trainer.ts';

const COURSE: Course = {
  games: 10_000,
  batch: 2,
  league: [
    ['learner', 'easy', 2],
    ['learner', 'normal', 2],
    ['learner', 'hard', 2],
    ['learner', 'expert', 2],
    ['tactic', 'easy', 1],
    ['tactic', 'normal', 1],
    ['tactic', 'hard', 1],
    ['tactic', 'expert', 1],
    ['tactic', 'learner', 2],
    ['learner', 'tactic', 1],
  ],
  rules: (randomBelow) => randomRules(['first-out', 'two-left'], randomBelow),
};

const UNITS = 16;
const FAIR_SHARE = 0.25;
/** Only this share of turns is sampled, because one game’s turns are much alike. */
const SAMPLED = 0.1;

/** Learns the chance of being next out by watching every seat, while an experimenter plays. */
class JudgeTrainer implements Trainee {
  readonly win: NetworkTrainer;
  readonly experimenter: Experimenter;
  readonly #randomBelow: Stream;

  constructor(expert: Policy, randomBelow: Stream) {
    this.win = new NetworkTrainer(
      { inputs: JUDGE_INPUTS.win, units: UNITS, usualChance: FAIR_SHARE },
      randomBelow,
    );
    this.experimenter = new Experimenter(expert, randomBelow);
    this.#randomBelow = randomBelow;
  }

  agentFactory(kinds: readonly SeatKind[]): AgentFactory {
    return this.experimenter.agentFactory(kinds);
  }

  watch(agentFactory: AgentFactory): AgentFactory {
    return (start, seat) => {
      const agent = agentFactory(start, seat);
      const notes = notebookFor(start, seat);
      const situations: Features[] = [];
      return {
        ...agent,
        see: (turn) => {
          if (happens(SAMPLED, this.#randomBelow)) {
            situations.push(situationFeatures(new SeatPosition(notes)));
          }
          agent.see(turn);
          notes.note(turn);
          if (!turn.place) return;
          for (const past of situations.splice(0))
            this.win.addExample(past, [], turn.seat === seat);
        },
      };
    };
  }

  step(rate: number): void {
    this.win.step(rate);
    this.experimenter.step(rate);
  }
}

export function trainJudges(expert: Policy, randomBelow: Stream): Record<string, SavedNetwork> {
  const judges = new JudgeTrainer(expert, randomBelow);
  runCourse(judges, COURSE, expert, randomBelow);
  const { win, experimenter } = judges;
  const { play, call } = experimenter;
  return { win: win.save(), play: play.save(), call: call.save() };
}
