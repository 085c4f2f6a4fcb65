import type { BeatStage } from '../../scene.ts';
import type { SeenTurn } from '../../schemas.ts';
import { PACES_FOR_A_SKIP } from '../../tables/terms.ts';

/** The milliseconds that a play stays on the felt at normal speed. */
export const NORMAL_PACE = 800;

const WEIGHTS = {
  dealt: 1,
  laid: 1.2,
  called: 1,
  shown: 1.9,
  pickUp: 1.2,
  out: 2.4,
  quiet: 0.35,
} as const;

/** Returns a beat's length as a multiple of the pace. Beats with more to read last longer. */
export function weightOf(stage: BeatStage, event: SeenTurn | undefined): number {
  if (stage !== 'settled') return WEIGHTS[stage];
  if (event?.place) return WEIGHTS.out;
  if (event?.count === 0) return PACES_FOR_A_SKIP[event.discarded ? 'last' : 'plain'];
  return event?.call ? WEIGHTS.pickUp : WEIGHTS.quiet;
}
