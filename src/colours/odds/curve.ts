import type { MatchUp } from '../match-up.ts';
import type { Chances } from './chances.ts';
import { countSizes } from './count-decks.ts';
import { SMALLEST_SIZE, type Supply } from './supply.ts';

export interface CurvePoint extends Supply, Chances {}

/** A match-up's chances at every size up to the supply's, all from one count. */
export function curveOf(matchUp: MatchUp, supply: Supply): CurvePoint[] {
  const { source } = supply;
  const points: CurvePoint[] = [];
  countSizes(matchUp, supply, (size, { user, computer, draw }) => {
    const total = user + computer + draw;
    if (size < SMALLEST_SIZE) return;
    const chances = { user: user / total, computer: computer / total, draw: draw / total };
    points.push({ source, size, ...chances });
  });
  return points;
}
