import type { Stream } from '../../cards/stream.ts';
import type { Play } from '../rules.ts';
import type { Claim } from '../schemas.ts';
import type { SeatView } from '../view.ts';

/** A computer player: a function of its own seat's view and a seeded stream, and of nothing else. */
export interface Player {
  /** No cards is a skip. */
  play(view: SeatView, randomBelow: Stream): Play;
  calls(view: SeatView, claim: Claim, randomBelow: Stream): boolean;
}
