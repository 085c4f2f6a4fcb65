import type { Stream } from '../../cards/stream.ts';
import type { Level } from '../levels.ts';
import type { Play } from '../rules.ts';
import type { Claim } from '../schemas.ts';
import type { SeatView } from '../view.ts';
import { expert } from './expert/expert.ts';
import { hard } from './hard.ts';
import { easy, normal } from './yardsticks.ts';

/** A computer player: a function of its own seat's view and a seeded stream, and of nothing else. */
export interface Player {
  play(view: SeatView, randomBelow: Stream): Play;
  calls(view: SeatView, claim: Claim, randomBelow: Stream): boolean;
}

export const PLAYERS: Readonly<Record<Level, Player>> = { easy, normal, hard, expert };
