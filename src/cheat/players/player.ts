import type { Stream } from '../../cards/stream.ts';
import type { Play } from '../rules.ts';
import type { Claim } from '../schemas.ts';
import type { SeatView } from '../view.ts';

/** A computer player. Its moves depend only on its own seat's view and a seeded stream. */
export interface Player {
  /** A play with no cards is a skip. */
  play(view: SeatView, randomBelow: Stream): Play;
  calls(view: SeatView, claim: Claim, randomBelow: Stream): boolean;
}

/** A seat’s number stands for its hand. The pile comes after the last seat, and then the discards. */
export type CardLocation = number;
