import { at } from '../../../shared/lists.ts';
import { readStored, writeStored } from '../../../shared/ui/storage.ts';
import type { Day } from '../../daily.ts';
import { RULES_V1, type Rules } from '../../house-rules.ts';
import type { Level } from '../../levels.ts';
import type { Place } from '../../rules.ts';
import { turnsUntilOut } from '../../scene.ts';
import type { FinishedView } from '../../schemas.ts';
import { dayOfGame } from '../daily/days.ts';
import { firstTries, forgetTry } from '../daily/tries.ts';
import { nameDeal } from '../daily/words.ts';
import { addWin } from '../scores/wins.ts';
import { nameGame } from '../wording.ts';
import { replayPath } from './links.ts';
import { forgetPosition, runsInBrowser, storedPosition } from './positions.ts';
import { addToRecord } from './record.ts';
import type { FinishedSoloView, SoloView } from './transport.ts';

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
  readonly playedOnFrom?: number | undefined;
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

export function nameSolo(game: Pick<SoloView, 'id' | 'level' | 'rules' | 'playedOnFrom'>): string {
  const { id, level, rules, playedOnFrom } = game;
  const day = [...firstTries(), ...savedGames()].find((it) => it.id === id)?.day;
  if (day) return nameDeal(day);
  return nameGame(level, rules) + (playedOnFrom === undefined ? '' : ', played on');
}

/** Puts a game first in the list. Only finished games with no score to save are ever dropped. */
export function saveGame(view: SoloView): void {
  const { id, level, rules, events, seat, playedOnFrom } = view;
  const turns = turnsUntilOut(events, seat);
  const saved = savedGames();
  const others = saved.filter((game) => game.id !== id);
  const before = saved.find((game) => game.id === id);
  const result = view.status === 'finished' ? (before?.result ?? resultOf(view)) : undefined;
  if (view.status === 'finished' && before?.finished === false) countResult(view);
  const commitment = before?.commitment ?? view.commitment;
  const day = before?.day ?? dayOfGame(view);
  const date = new Date().toISOString();
  const games = [
    {
      id,
      level,
      rules,
      turns,
      finished: Boolean(result),
      commitment,
      date,
      day,
      playedOnFrom,
      result,
    },
    ...others,
  ];
  const dropped = games.filter((it) => it.finished && !it.result?.isScoreOwed).slice(MOST_FINISHED);
  writeStored(
    KEY,
    games.filter((game) => !dropped.includes(game)),
  );
  for (const game of dropped) forgetPosition(game.id);
}

/** False if storage is full or blocked, so that a game in the browser would not be found again. */
export function isSaved({ id, code }: SoloView): boolean {
  return !code || (storedPosition(id)?.code === code && savedGames().some((it) => it.id === id));
}

/** A game that was played on from a replay counts for nothing, as its cards were seen. */
function countResult(view: FinishedSoloView): void {
  if (view.playedOnFrom !== undefined) return;
  const { place } = at(view.seats, view.seat);
  addToRecord(view.level, place);
  if (place === 1) addWin(view);
}

function resultOf({ seats, seat, permalink, earnsScore }: FinishedView): SavedResult {
  return {
    place: at(seats, seat).place,
    replay: permalink && replayPath(permalink),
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
  forgetPosition(id);
  if (runsInBrowser(id)) forgetTry(id);
  writeStored(
    KEY,
    savedGames().filter((game) => game.id !== id),
  );
}
