import type { Stream } from '../../src/cards/stream.ts';
import type { SavedPolicy } from '../../src/cheat/players/expert/policy.ts';
import { type Course, runCourse } from './course.ts';
import { randomRules } from './league.ts';
import { Learner } from './learner.ts';

const COURSE: Course = {
  games: 200_000,
  batch: 16,
  league: [
    ['learner', 'learner', 1],
    ['tactic', 'learner', 14],
    ['hard', 'learner', 1],
    ['learner', 'normal', 3],
    ['learner', 'hard', 3],
    ['learner', 'easy', 3],
    ['learner', 'tactic', 1],
  ],
  // The race for second place is much like one for first at a smaller table.
  rules: (randomBelow) => randomRules([...Array(7).fill('first-out'), 'two-left'], randomBelow),
};

export function trainPlayer(randomBelow: Stream): SavedPolicy {
  const learner = new Learner(randomBelow);
  runCourse(learner, COURSE, learner.policy, randomBelow);
  return { play: learner.play.save(), call: learner.call.save() };
}
