import type { AppError } from '../../shared/app-error.ts';
import { cheatError } from '../errors.ts';
import { levelsFor } from '../levels.ts';
import { isOver } from '../rules.ts';
import { type LinkedGame, walkGame } from './choices.ts';
import { readChoices, writeChoices } from './digits.ts';
import { type CodeKind, seal, unseal } from './seal.ts';

/** The most characters of code in a link. Proxies commonly refuse an address of over 8,000. */
export const CODE_LIMIT = 6000;
/** More than a game at the turn limit needs, with the dearest play on every turn. */
const LONGEST_CODE = 50_000;

const GAME: CodeKind = { letter: 'v', noun: 'game', refusal: badLink };

export function formatGame(game: LinkedGame): string {
  return seal(
    GAME,
    writeChoices((choose) => walkGame(choose, game)),
  );
}

/** Makes the quick checks of a replay's code, which need no rules. */
export function checkCode(code: string): void {
  unseal(GAME, code, CODE_LIMIT);
}

/** The code may be anyone's work, so its size is bounded and the rules check every move in it. */
export function parseGame(code: string, limit = LONGEST_CODE): LinkedGame {
  const game = readLegal(unseal(GAME, code, limit));
  if (game && levelsFor(game.state.rules).includes(game.level)) return game;
  throw badLink('This link holds no game that the rules allow.');
}

function readLegal(body: string): LinkedGame | undefined {
  try {
    return readChoices(body, walkGame);
  } catch {
    return undefined;
  }
}

/** A stored game's address is hex, so it never starts as a code does. */
export function isCode(text: string): boolean {
  return /^v/i.test(text);
}

export function parseReplayCode(code: string): LinkedGame {
  const game = parseGame(code, CODE_LIMIT);
  if (isOver(game.state)) return game;
  throw badLink('The game in this link is not over, so it has no replay.');
}

/** Returns null if the game is too long for a link. */
export function replayPathOf(game: LinkedGame): string | null {
  const code = formatGame(game);
  return code.length <= CODE_LIMIT ? `/cheat/replay/${code}` : null;
}

function badLink(message: string): AppError {
  return cheatError('damaged-game', message);
}
