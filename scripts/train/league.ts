import { pick, type Stream } from '../../src/cards/stream.ts';
import { RULES_V1, type Rules } from '../../src/cheat/house-rules.ts';
import { LEARNT, type Level } from '../../src/cheat/levels.ts';
import { easy, normal } from '../../src/cheat/players/baselines.ts';
import type { Policy } from '../../src/cheat/players/expert/policy.ts';
import { hard } from '../../src/cheat/players/hard.ts';
import type { PlayerTypes } from '../../src/cheat/review/features.ts';
import { keysOf, range } from '../../src/shared/lists.ts';
import { type AgentFactory, seatPlayer, seatPolicy } from './arena.ts';
import { randomTactic } from './tactics.ts';

export type SeatKind = Level | 'tactic' | 'learner';

/** Each line-up has one seat of one kind, the rest of another, and a weight for drawing it. */
export type League = readonly (readonly [odd: SeatKind, rest: SeatKind, weight: number])[];

type Weights<Name extends keyof Rules> = Readonly<Record<(typeof LEARNT)[Name][number], number>>;

/** How often each rule is drawn. Reordering the keys would change what a seed trains. */
const SEAT_WEIGHTS: Weights<'seats'> = { 3: 2, 4: 6, 5: 1, 6: 1 };
const CLAIM_WEIGHTS: Weights<'claims'> = { ascending: 1, adjacent: 3 };

function pickWeighted<T>(
  items: readonly T[],
  weightOf: (item: T) => number,
  randomBelow: Stream,
): T {
  return pick(
    items.flatMap((item) => range(weightOf(item)).map(() => item)),
    randomBelow,
  );
}

export function randomRules(ends: readonly Rules['ends'][], randomBelow: Stream): Rules {
  return {
    ...RULES_V1,
    seats: pickWeighted(LEARNT.seats, (it) => SEAT_WEIGHTS[it], randomBelow),
    claims: pickWeighted(keysOf(CLAIM_WEIGHTS), (it) => CLAIM_WEIGHTS[it], randomBelow),
    ends: pick(ends, randomBelow),
  };
}

export function randomKinds(league: League, { seats }: Rules, randomBelow: Stream): SeatKind[] {
  const [odd, rest] = pickWeighted(league, ([, , weight]) => weight, randomBelow);
  const oddSeat = randomBelow(seats);
  return range(seats).map((seat) => (seat === oddSeat ? odd : rest));
}

/** Returns the seat that is the only one of its kind, or -1. */
export function oddSeatOf(kinds: readonly SeatKind[]): number {
  return kinds.findIndex((kind) => kinds.indexOf(kind) === kinds.lastIndexOf(kind));
}

/** The tactics and the learner stand in for people. */
export function playerTypesOf(kinds: readonly SeatKind[]): PlayerTypes {
  return kinds.map((kind) => (kind === 'tactic' || kind === 'learner' ? 'person' : kind));
}

export function seatRival(
  kind: Exclude<SeatKind, 'learner'>,
  expert: Policy,
  randomBelow: Stream,
): AgentFactory {
  if (kind === 'expert') return seatPolicy(expert, randomBelow);
  return seatPlayer(
    kind === 'tactic' ? randomTactic(randomBelow) : { easy, normal, hard }[kind],
    randomBelow,
  );
}
