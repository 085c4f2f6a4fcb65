import type { Stream } from '../../src/cards/stream.ts';
import { RULES_V1, type Rules } from '../../src/cheat/house-rules.ts';
import type { Policy } from '../../src/cheat/players/expert/policy.ts';
import { range } from '../../src/shared/lists.ts';
import { practise, seatPolicy } from './arena.ts';
import { type Course, runCourse } from './course.ts';
import { Learner } from './learner.ts';

const RULES: Rules = { ...RULES_V1, ends: 'first-out' };
/** A new player never beats the experts, and so learns nothing from them. It starts on easier games. */
const COURSES: readonly Course[] = [
  {
    games: 5000,
    batch: 4,
    league: [
      ['learner', 'normal', 1],
      ['learner', 'learner', 1],
    ],
    rules: () => RULES,
  },
  { games: 72_000, batch: 8, league: [['learner', 'expert', 1]], rules: () => RULES },
];
export const TRIAL_GAMES = 2000;

/** Trains a new player against three experts, and returns the share of further games that it wins. */
export function challenge(expert: Policy, randomBelow: Stream): number {
  const learner = new Learner(randomBelow);
  for (const course of COURSES) runCourse(learner, course, expert, randomBelow);
  const wins = range(TRIAL_GAMES).filter((game) => {
    const own = game % RULES.seats;
    const policies = range(RULES.seats).map((seat) => (seat === own ? learner.policy : expert));
    const factories = policies.map((policy) => seatPolicy(policy, randomBelow));
    return practise(RULES, factories, randomBelow).placed[0] === own;
  });
  return wins.length / TRIAL_GAMES;
}
