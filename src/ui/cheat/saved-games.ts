import type { Level } from '../../cheat/levels.ts';
import type { GameView } from '../../cheat/schemas.ts';
import { recall, remember } from '../site/remember.ts';

/** This browser's note of a game. The game itself is on the server. */
export interface SavedGame {
  readonly id: string;
  readonly level: Level;
  readonly turns: number;
  readonly finished: boolean;
  /** As first seen, so that the seed is checked against what was promised at the start. */
  readonly commitment: string;
  readonly date: string;
}

const KEY = 'cheat-games';
const MOST_FINISHED = 5;

export function savedGames(): SavedGame[] {
  const games = recall(KEY);
  return Array.isArray(games) ? games.filter((game) => typeof game?.id === 'string') : [];
}

/** Puts a game at the head of the list. Only finished games ever fall off it. */
export function noteGame({ id, level, turns, status, commitment }: GameView): void {
  const before = savedGames();
  const promised = before.find((game) => game.id === id)?.commitment ?? commitment;
  const date = new Date().toISOString();
  const noted = { id, level, turns, finished: status === 'finished', commitment: promised, date };
  const games = [noted, ...before.filter((game) => game.id !== id)];
  const dropped = games.filter((game) => game.finished).slice(MOST_FINISHED);
  remember(
    KEY,
    games.filter((game) => !dropped.includes(game)),
  );
}

export function forgetGame(id: string): void {
  remember(
    KEY,
    savedGames().filter((game) => game.id !== id),
  );
}

/** The id rides in the fragment, which browsers put in no request or referrer. */
export function tableLink(id: string): string {
  return `/cheat/table#${id}`;
}
