import type { Level } from '../levels.ts';
import { expert } from './expert/expert.ts';
import { hard } from './hard.ts';
import type { Player } from './player.ts';
import { easy, normal } from './yardsticks.ts';

export const PLAYERS: Readonly<Record<Level, Player>> = { easy, normal, hard, expert };
