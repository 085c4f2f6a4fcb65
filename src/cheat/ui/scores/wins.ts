import { at } from '../../../shared/lists.ts';
import { readStored, writeStored } from '../../../shared/ui/storage.ts';
import { isSameRules, type Rules, VARIANTS } from '../../house-rules.ts';
import type { Level } from '../../levels.ts';
import { turnsUntilOut } from '../../scene.ts';
import type { CheatStats, FinishedView } from '../../schemas.ts';

/** A solo game that was won in this browser. */
export interface Win extends CheatStats {
  readonly level: Level;
  readonly rules: Rules;
  /** Every seat's turns, up to the winning play, as in a high score. */
  readonly turns: number;
  readonly date: string;
  /** The replay's path, or '' for a game that is too long for a link. */
  readonly replay: string;
}

const KEY = 'cheat-wins';
const MOST_WINS = 100;

/** The latest comes first. */
export function storedWins(): Win[] {
  const wins = readStored(KEY);
  return Array.isArray(wins) ? wins.filter(isWin) : [];
}

function isWin(stored: Partial<Win> | null): stored is Win {
  const { level, rules, date = '' } = stored ?? {};
  const hasRules = VARIANTS.some((variant) => rules && isSameRules(variant, rules));
  return hasRules && typeof level === 'string' && !Number.isNaN(Date.parse(date));
}

export function addWin({ level, rules, seat, seats, events, permalink }: FinishedView): void {
  const replay = permalink && new URL(permalink, location.href).pathname;
  const wins = storedWins();
  if (replay && wins.some((win) => win.replay === replay)) return;
  const { cheats, largestCheat } = at(seats, seat);
  const turns = turnsUntilOut(events, seat);
  const date = new Date().toISOString();
  const win: Win = {
    level,
    rules,
    turns,
    cheats,
    largestCheat,
    date,
    replay,
  };
  writeStored(KEY, [win, ...wins].slice(0, MOST_WINS));
}
