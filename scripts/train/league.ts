import { pick, type Stream } from '../../src/cards/stream.ts';
import type { Rules } from '../../src/cheat/house-rules.ts';
import type { Level } from '../../src/cheat/levels.ts';
import type { Policy } from '../../src/cheat/players/expert/policy.ts';
import { hard } from '../../src/cheat/players/hard.ts';
import { easy, normal } from '../../src/cheat/players/yardsticks.ts';
import type { Speakers } from '../../src/cheat/review/evidence.ts';
import { range } from '../../src/util/lists.ts';
import { type Seating, seatPlayer, seatPolicy } from './arena.ts';
import { randomTactic } from './tactics.ts';

/** Who sits in a seat of a practice game. */
export type Kind = Level | 'tactic' | 'learner';

/** Line-ups: who has the odd seat, who has the rest, and how often that is drawn. */
export type League = readonly (readonly [odd: Kind, rest: Kind, weight: number])[];

/** Every house rule comes up, and four seats with adjacent claims most often. */
export function randomRules(ends: readonly Rules['ends'][], randomBelow: Stream): Rules {
  return {
    seats: pick([3, 3, 4, 4, 4, 4, 4, 4, 5, 6], randomBelow),
    claims: randomBelow(4) === 0 ? 'ascending' : 'adjacent',
    ends: pick(ends, randomBelow),
  };
}

export function randomKinds(league: League, { seats }: Rules, randomBelow: Stream): Kind[] {
  const lots = league.flatMap((lineUp) => range(lineUp[2]).map(() => lineUp));
  const [odd, rest] = pick(lots, randomBelow);
  const oddSeat = randomBelow(seats);
  return range(seats).map((seat) => (seat === oddSeat ? odd : rest));
}

/** The seat that is the only one of its kind, or -1. */
export function oddSeatOf(kinds: readonly Kind[]): number {
  return kinds.findIndex((kind) => kinds.indexOf(kind) === kinds.lastIndexOf(kind));
}

/** The tactics and the learner stand in for people. */
export function speakersOf(kinds: readonly Kind[]): Speakers {
  return kinds.map((kind) => (kind === 'tactic' || kind === 'learner' ? 'person' : kind));
}

export function seatRival(
  kind: Exclude<Kind, 'learner'>,
  expert: Policy,
  randomBelow: Stream,
): Seating {
  if (kind === 'expert') return seatPolicy(expert, randomBelow);
  return seatPlayer(
    kind === 'tactic' ? randomTactic(randomBelow) : { easy, normal, hard }[kind],
    randomBelow,
  );
}
