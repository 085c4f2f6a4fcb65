import { at } from '../../../shared/lists.ts';
import { readStored, writeStored } from '../../../shared/ui/storage.ts';
import type { Day } from '../../daily.ts';
import { RULES_V1, type Rules } from '../../house-rules.ts';
import type { Level } from '../../levels.ts';
import type { Place } from '../../rules.ts';
import type { FinishedView, GameView } from '../../schemas.ts';
import { dayOfGame } from '../daily/days.ts';
import { firstTries } from '../daily/tries.ts';
import { nameDeal } from '../daily/words.ts';
import { nameGame } from '../wording.ts';
import { addToRecord } from './record.ts';

/** A game as this browser lists it. Older entries lack a day, a result, and some or all of the rules. */
export interface SavedGame {
  readonly id: string;
  readonly level: Level;
  readonly turns: number;
  readonly finished: boolean;
  /** The commitment as first received, so that the seed is checked against the original promise. */
  readonly commitment: string;
  readonly date: string;
  readonly rules: Rules;
  /** Set if it is a try at a day's deal. */
  readonly day?: Day | undefined;
  readonly result?: SavedResult | undefined;
}

interface SavedResult {
  readonly place: Place | null;
  readonly replay: string;
  /** True for a win whose score has not been saved. */
  readonly isScoreOwed: boolean;
}

const KEY = 'cheat-games';
const MOST_FINISHED = 5;

export function savedGames(): SavedGame[] {
  const games = readStored(KEY);
  return (Array.isArray(games) ? games : [])
    .filter((game) => typeof game?.id === 'string')
    .map((game) => ({ ...game, rules: { ...RULES_V1, ...game.rules } }));
}

export function nameSolo({ id, level, rules }: Pick<SavedGame, 'id' | 'level' | 'rules'>): string {
  const day = [...firstTries(), ...savedGames()].find((it) => it.id === id)?.day;
  return day ? nameDeal(day) : nameGame(level, rules);
}

/**
 * Puts a game first in the list. Only finished games with no score to save are ever dropped. A view
 * has no seed until the end, so a game's starter passes the one that it chose.
 */
export function saveGame(view: GameView, chosenSeed = ''): void {
  const { id, level, rules, events, seat } = view;
  // As in a high score, turns are counted only until the player goes out.
  const turns = events.findIndex((it) => it.seat === seat && it.place) + 1 || view.turns;
  const saved = savedGames();
  const others = saved.filter((game) => game.id !== id);
  const before = saved.find((game) => game.id === id);
  const result = view.status === 'finished' ? (before?.result ?? resultOf(view)) : undefined;
  if (result && before?.finished === false) addToRecord(level, result.place);
  const commitment = before?.commitment ?? view.commitment;
  const day = before?.day ?? dayOfGame({ seed: chosenSeed, ...view });
  const date = new Date().toISOString();
  const games = [
    { id, level, rules, turns, finished: Boolean(result), commitment, date, day, result },
    ...others,
  ];
  const dropped = games.filter((it) => it.finished && !it.result?.isScoreOwed).slice(MOST_FINISHED);
  writeStored(
    KEY,
    games.filter((game) => !dropped.includes(game)),
  );
}

function resultOf({ seats, seat, permalink, earnsScore }: FinishedView): SavedResult {
  return {
    place: at(seats, seat).place,
    replay: new URL(permalink).pathname,
    isScoreOwed: earnsScore,
  };
}

export function markScoreSaved(id: string): void {
  const settle = (game: SavedGame): SavedGame =>
    game.id === id && game.result
      ? { ...game, result: { ...game.result, isScoreOwed: false } }
      : game;
  writeStored(KEY, savedGames().map(settle));
}

export function forgetGame(id: string): void {
  writeStored(
    KEY,
    savedGames().filter((game) => game.id !== id),
  );
}
