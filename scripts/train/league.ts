import { pick, type Stream } from '../../src/cards/stream.ts';
import type { Rules } from '../../src/cheat/house-rules.ts';
import type { Level } from '../../src/cheat/levels.ts';
import type { Policy } from '../../src/cheat/players/expert/policy.ts';
import { hard } from '../../src/cheat/players/hard.ts';
import { easy, normal } from '../../src/cheat/players/yardsticks.ts';
import type { Company } from '../../src/cheat/review/evidence.ts';
import { range } from '../../src/util/lists.ts';
import { type Seating, seatPlayer, seatPolicy } from './arena.ts';
import { randomTactic } from './tactics.ts';

/** Who sits in a seat of a practice game. */
export type Kind = Level | 'tactic' | 'learner';

/** Kinds of table: who has the odd seat, who has the rest, and how often that is drawn. */
export type League = readonly (readonly [odd: Kind, rest: Kind, weight: number])[];

/** Every house rule comes up, and four seats with adjacent claims most often. */
export function randomRules(ends: readonly Rules['ends'][], below: Stream): Rules {
  return {
    seats: pick([3, 3, 4, 4, 4, 4, 4, 4, 5, 6], below),
    claims: below(4) === 0 ? 'ascending' : 'adjacent',
    ends: pick(ends, below),
  };
}

export function randomKinds(league: League, { seats }: Rules, below: Stream): Kind[] {
  const tickets = league.flatMap((table) => range(table[2]).map(() => table));
  const [odd, rest] = pick(tickets, below);
  const oddSeat = below(seats);
  return range(seats).map((seat) => (seat === oddSeat ? odd : rest));
}

/** The seat that is the only one of its kind, or -1. */
export function oddSeatOf(kinds: readonly Kind[]): number {
  return kinds.findIndex((kind) => kinds.indexOf(kind) === kinds.lastIndexOf(kind));
}

/** The tactics and the learner stand in for people. */
export function companyOf(kinds: readonly Kind[]): Company {
  return kinds.map((kind) => (kind === 'tactic' || kind === 'learner' ? 'person' : kind));
}

export function seatRival(kind: Exclude<Kind, 'learner'>, expert: Policy, below: Stream): Seating {
  if (kind === 'expert') return seatPolicy(expert, below);
  return seatPlayer(kind === 'tactic' ? randomTactic(below) : { easy, normal, hard }[kind], below);
}
