import type { Stream } from '../../src/cards/stream.ts';
import type { Rules } from '../../src/cheat/house-rules.ts';
import type { Policy } from '../../src/cheat/players/expert/policy.ts';
import { type AgentFactory, practise, seatPlayer } from './arena.ts';
import { type League, oddSeatOf, randomKinds, type SeatKind, seatRival } from './league.ts';
import { Scoreboard } from './scoreboard.ts';
import { TacticBreeder } from './tactic-breeder.ts';
import { tacticOf } from './tactics.ts';

/** The learning rate is constant for the first part of a course, and then falls to nearly zero. */
const RATE = { first: 0.003, heldFor: 1 / 3, last: 0.00005 } as const;
const REPORTS = 10;

export interface Trainee {
  /** Plays the seats of the kind `learner`. */
  agentFactory(kinds: readonly SeatKind[]): AgentFactory;
  /** Wraps every seat, in order to observe it. */
  watch?(agentFactory: AgentFactory): AgentFactory;
  /** Updates the weights from the latest games. `progress` runs from 0 to 1. */
  step(rate: number, progress: number): void;
}

/** A course is measured in games and not in minutes, so that every machine gets the same result. */
export interface Course {
  readonly games: number;
  /** How many games go into each change of the weights. */
  readonly batch: number;
  readonly league: League;
  rules(randomBelow: Stream): Rules;
}

/** Plays a course’s games. `expert` takes the seats of that level. */
export function runCourse(
  trainee: Trainee,
  course: Course,
  expert: Policy,
  randomBelow: Stream,
): void {
  // Tactics are bred separately for each rule for claims, as what wins under one may not under another.
  const breeders = new Map<Rules['claims'], TacticBreeder>();
  const scoreboard = new Scoreboard();
  for (let game = 1; game <= course.games; game++) {
    const rules = course.rules(randomBelow);
    const kinds = randomKinds(course.league, rules, randomBelow);
    const odd = oddSeatOf(kinds);
    const breeder = breeders.get(rules.claims) ?? new TacticBreeder();
    breeders.set(rules.claims, breeder);
    const partner = kinds[odd] === 'tactic' ? breeder.draw(randomBelow) : null;
    const factories = kinds
      .map((kind, seat) => {
        if (kind === 'learner') return trainee.agentFactory(kinds);
        if (partner && seat === odd) return seatPlayer(tacticOf(partner), randomBelow);
        return seatRival(kind, expert, randomBelow);
      })
      .map((agentFactory) => trainee.watch?.(agentFactory) ?? agentFactory);
    const [winner] = practise(rules, factories, randomBelow).placed;
    if (partner && winner === odd) breeder.noteWinner(partner);
    scoreboard.note(kinds, winner);

    const progress = game / course.games;
    if (game % course.batch === 0) trainee.step(rateAt(progress), progress);
    if (game % (course.games / REPORTS) === 0) {
      console.log(`${game} games, ${process.uptime().toFixed(0)} s: ${scoreboard.take()}`);
    }
  }
}

export function rateAt(progress: number): number {
  return RATE.last + RATE.first * Math.min(1, (1 - progress) / (1 - RATE.heldFor));
}
