import type { Card } from '../../cards/card.ts';
import { at, sum } from '../../shared/lists.ts';
import { sortHand } from '../hand.ts';
import { EXPERT } from '../players/expert/expert.ts';
import { type Option, optionOf, playOf } from '../players/expert/plays.ts';
import { weighCall, weighPlays } from '../players/expert/policy.ts';
import type { Position } from '../players/expert/position.ts';
import type { Play, Seat } from '../rules.ts';
import { type Hearing, whyCall, whyPass } from './call-reasons.ts';
import type { Speakers } from './evidence.ts';
import { rounded, winChance, worthOfCall, worthOver } from './judges.ts';
import { COST_SCALES, type Reason } from './kinds.ts';
import { whyBetter } from './play-reasons.ts';
import type { Mistake } from './schemas.ts';

// A decision is a mistake only if the expert would rarely have made it, the judges put a cost on
// it, and there is a plain reason. Nothing here is told what the other hands held.

export type MistakeDetails = Omit<Mistake, 'turn'>;

/** The expert varies its play, so a move that it makes at least this often is not a mistake. */
const PLAUSIBLE = 0.2;
/** A smaller cost is within the networks’ margin of error. */
const LEAST_COST = 0.005;
const EVENS = 0.5;

export function judgePlay(
  position: Position,
  speakers: Speakers,
  { rank, cards }: Play,
  hand: readonly Card[],
): MistakeDetails | undefined {
  const made = optionOf({ rank, cards });
  const { options, chances } = weighPlays(EXPERT, position);
  if (sum(chances.filter((_, i) => isSame(at(options, i), made))) >= PLAUSIBLE) return undefined;
  const best = at(options, chances.indexOf(Math.max(...chances)));
  const better = playOf(best, hand);
  const moves = {
    made: { type: 'play', rank, cards },
    expert: { type: 'play', rank: better.rank, cards: sortHand(better.cards) },
  } as const;
  const worth = worthOver(position, speakers, best, made);
  return ifMistake(position, moves, worth, whyBetter(position, best, made));
}

/**
 * A replay records only the quickest caller. If that was another seat, we do not know what this one
 * chose, so it is not judged.
 */
export function judgeAnswer(hearing: Hearing, caller: Seat | null): MistakeDetails | undefined {
  const { position, speakers, claim, chance } = hearing;
  const keenness = weighCall(EXPERT, position, claim).chance;
  // A provable lie that the expert would have called is reported even if missing it cost little.
  const isGlaring = chance === 1 && keenness >= EVENS;
  if (caller === null && (isGlaring || keenness > 1 - PLAUSIBLE)) {
    const worth = worthOfCall(position, speakers, claim);
    const cost = isGlaring ? Math.max(LEAST_COST, worth) : worth;
    const moves = { made: { type: 'pass' }, expert: { type: 'call' } } as const;
    return ifMistake(position, moves, cost, whyCall(hearing));
  }
  if (caller === position.notes.seat && keenness < PLAUSIBLE && chance < EVENS) {
    const cost = -worthOfCall(position, speakers, claim);
    const moves = { made: { type: 'call' }, expert: { type: 'pass' } } as const;
    return ifMistake(position, moves, cost, whyPass(hearing));
  }
  return undefined;
}

/** The cost is capped at the seat's chance of winning, so that it agrees with the chart. */
function ifMistake(
  position: Position,
  moves: Pick<Mistake, 'made' | 'expert'>,
  worth: number,
  why: Reason | undefined,
): MistakeDetails | undefined {
  if (!why) return undefined;
  const cost = Math.min(winChance(position), worth * COST_SCALES[why.kind]);
  return cost < LEAST_COST ? undefined : { ...moves, cost: rounded(cost), ...why };
}

function isSame(a: Option, b: Option): boolean {
  const spell = ({ rank, trueCards, falseCards }: Option): string =>
    [rank, trueCards, ...falseCards.toSorted((x, y) => x - y)].join();
  return spell(a) === spell(b);
}
