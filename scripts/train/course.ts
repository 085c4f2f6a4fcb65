import type { Stream } from '../../src/cards/stream.ts';
import type { Rules } from '../../src/cheat/house-rules.ts';
import type { Policy } from '../../src/cheat/players/expert/policy.ts';
import { percent } from '../../src/util/figures.ts';
import { practise, type Seating } from './arena.ts';
import { type Kind, type League, randomKinds, seatRival } from './league.ts';

/** The size of a step. It holds for the first part of a course, and then falls to nearly nothing. */
const RATE = { first: 0.003, heldFor: 1 / 3, last: 0.00005 } as const;
const REPORTS = 10;

/** Whoever a course teaches. */
export interface Pupil {
  /** Takes the seats of the kind `learner`. */
  seating(kinds: readonly Kind[]): Seating;
  /** Looks over the shoulder of any seat. */
  watch?(seating: Seating): Seating;
  /** Acts on the latest games. `progress` runs from 0 to 1. */
  step(rate: number, progress: number): void;
}

/** It is counted in games and not in minutes, so that every machine gets the same result. */
export interface Course {
  readonly games: number;
  /** How many games go into each change of the weights. */
  readonly batch: number;
  readonly league: League;
  rules(below: Stream): Rules;
}

/** Plays a course’s games. `expert` takes the seats of that level. */
export function teach(pupil: Pupil, course: Course, expert: Policy, below: Stream): void {
  const record = new Map<string, { games: number; wins: number }>();
  for (let game = 1; game <= course.games; game++) {
    const rules = course.rules(below);
    const kinds = randomKinds(course.league, rules, below);
    const seatings = kinds
      .map((kind) => (kind === 'learner' ? pupil.seating(kinds) : seatRival(kind, expert, below)))
      .map((seating) => pupil.watch?.(seating) ?? seating);
    const [winner] = practise(rules, seatings, below).placed;

    const [rival, ...others] = kinds.filter((kind) => kind !== 'learner');
    if (rival && others.length === rules.seats - 2) {
      const { games, wins } = record.get(rival) ?? { games: 0, wins: 0 };
      const hasWon = winner !== undefined && kinds[winner] === 'learner';
      record.set(rival, { games: games + 1, wins: wins + Number(hasWon) });
    }
    const progress = game / course.games;
    if (game % course.batch === 0) pupil.step(rateAt(progress), progress);
    if (game % (course.games / REPORTS) === 0) report(game, record);
  }
}

export function rateAt(progress: number): number {
  return RATE.last + RATE.first * Math.min(1, (1 - progress) / (1 - RATE.heldFor));
}

/** Prints how often a lone learner came first against each kind, and starts the count again. */
function report(game: number, record: Map<string, { games: number; wins: number }>): void {
  const shares = [...record].map(
    ([kind, { games, wins }]) => `${kind} ${percent(wins / games, 0)}`,
  );
  console.log(`${game} games, ${process.uptime().toFixed(0)} s: ${shares.sort().join(', ')}`);
  record.clear();
}
