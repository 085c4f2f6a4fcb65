import type { Card } from '../../cards/card.ts';
import { at, sum } from '../../shared/lists.ts';
import { sortHand } from '../hand.ts';
import { EXPERT } from '../players/expert/expert.ts';
import { type Candidate, toCandidate, toPlay } from '../players/expert/plays.ts';
import { weighCall, weighPlays } from '../players/expert/policy.ts';
import type { SeatPosition } from '../players/expert/position.ts';
import type { Play, Seat } from '../rules.ts';
import { type ClaimContext, whyCall, whyPass } from './call-reasons.ts';
import type { PlayerTypes } from './features.ts';
import { rounded, winChance, worthOfCall, worthOver } from './judges.ts';
import { COST_SCALES, type Reason } from './kinds.ts';
import { whyBetter } from './play-reasons.ts';
import type { Mistake } from './schemas.ts';

// A decision is a mistake only if the expert would rarely have made it, the judges put a cost on
// it, and there is a plain reason. Nothing here is told what the other hands held.

export type MistakeDetails = Omit<Mistake, 'turn'>;

/** The expert varies its play, so a move that it makes at least this often is not a mistake. */
const PLAUSIBLE = 0.2;
/** Advice that is worth less than this did no better when it was played out. */
const LEAST_COST = 0.01;
const EVENS = 0.5;

export function judgePlay(
  position: SeatPosition,
  playerTypes: PlayerTypes,
  { rank, cards }: Play,
  hand: readonly Card[],
): MistakeDetails | undefined {
  const made = toCandidate({ rank, cards });
  const { candidates, chances } = weighPlays(EXPERT, position);
  if (sum(chances.filter((_, i) => isSame(at(candidates, i), made))) >= PLAUSIBLE) return undefined;
  const best = at(candidates, chances.indexOf(Math.max(...chances)));
  // We cannot tell how likely a bluff is to be called, so none is ever advised.
  if (best.falseCards.length > 0) return undefined;
  const better = toPlay(best, hand);
  const moves = {
    made: { type: 'play', rank, cards },
    expert: { type: 'play', rank: better.rank, cards: sortHand(better.cards) },
  } as const;
  const worth = worthOver(position, playerTypes, best, made);
  return ifMistake(position, moves, worth, whyBetter({ position, made, honest: best }));
}

/**
 * A replay records only the quickest caller. If that was another seat, we do not know what this one
 * chose, so it is not judged.
 */
export function judgeAnswer(
  context: ClaimContext,
  caller: Seat | null,
): MistakeDetails | undefined {
  const { position, claim, chance } = context;
  const callChance = weighCall(EXPERT, position, claim).chance;
  // The networks undervalue a call with proof: those that they rate lowest gain about a point.
  const isGlaring = chance === 1 && callChance >= EVENS;
  if (caller === null && (isGlaring || callChance > 1 - PLAUSIBLE)) {
    const worth = worthOfCall(context);
    const cost = isGlaring ? Math.max(LEAST_COST, worth) : worth;
    const moves = { made: { type: 'pass' }, expert: { type: 'call' } } as const;
    return ifMistake(position, moves, cost, whyCall(context));
  }
  if (caller === position.notes.seat && callChance < PLAUSIBLE && chance < EVENS) {
    const moves = { made: { type: 'call' }, expert: { type: 'pass' } } as const;
    return ifMistake(position, moves, -worthOfCall(context), whyPass(context));
  }
  return undefined;
}

/** The cost is capped at the seat's chance of winning, so that it agrees with the chart. */
function ifMistake(
  position: SeatPosition,
  moves: Pick<Mistake, 'made' | 'expert'>,
  worth: number,
  why: Reason | undefined,
): MistakeDetails | undefined {
  if (!why) return undefined;
  const cost = Math.min(winChance(position), worth * COST_SCALES[why.kind]);
  return cost < LEAST_COST ? undefined : { ...moves, cost: rounded(cost), ...why };
}

function isSame(a: Candidate, b: Candidate): boolean {
  const spell = ({ rank, trueCards, falseCards }: Candidate): string =>
    [rank, trueCards, ...falseCards.toSorted((x, y) => x - y)].join();
  return spell(a) === spell(b);
}
