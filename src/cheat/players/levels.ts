import type { Level } from '../levels.ts';
import { easy, normal } from './baselines.ts';
import { expert } from './expert/expert.ts';
import { hard } from './hard.ts';
import type { Player } from './player.ts';

export const PLAYERS: Readonly<Record<Level, Player>> = { easy, normal, hard, expert };
