import type { AppError } from '../../shared/app-error.ts';
import { hexDigest } from '../../shared/digest.ts';
import { formatCount } from '../../shared/figures.ts';
import { cheatError } from '../errors.ts';
import { levelsFor } from '../levels.ts';
import { isOver } from '../rules.ts';
import { type LinkedGame, walkGame } from './choices.ts';
import { readChoices, writeChoices } from './digits.ts';

// A whole game as text: `v1-LENGTH-CHECK-CHOICES`. The length comes early, so that a link that was
// cut can be told from one that was altered.

/** The most characters of code in a link. Proxies commonly refuse an address of over 8,000. */
export const CODE_LIMIT = 6000;
/** More than a game at the turn limit needs, with the dearest play on every turn. */
const LONGEST_CODE = 50_000;

const CHECK_DIGITS = 8;
const CODE = /^v1-(\d+)-([0-9a-f]{8})-([0-9A-Za-z]+)$/;
const CUT_HEADER = /^v(1(-\d*(-[0-9a-f]{0,8}-?)?)?)?$/;

export function formatGame(game: LinkedGame): string {
  const body = writeChoices((choose) => walkGame(choose, game));
  return `v1-${body.length}-${hexDigest(body, CHECK_DIGITS)}-${body}`;
}

/** The quick checks, which need no rules. Gives the code's choices. */
export function checkCode(code: string, limit = CODE_LIMIT): string {
  if (code.length > limit)
    throw badLink(`This link is too long. Its code may have ${formatCount(limit)} characters.`);
  const [, length, check, body = ''] = CODE.exec(code) ?? [];
  if (CUT_HEADER.test(code) || body.length < Number(length))
    throw badLink('This link was cut short, so part of the game is missing. Copy all of it.');
  if (/^v([2-9]|\d\d+)-/.test(code))
    throw badLink('This link is in a newer format than this site reads.');
  if (body.length !== Number(length) || check !== hexDigest(body, CHECK_DIGITS))
    throw badLink('This link was altered, so it no longer holds its game. Copy it again.');
  return body;
}

/** The code may be anyone's work, so its size is bounded and the rules check every move in it. */
export function parseGame(code: string, limit = LONGEST_CODE): LinkedGame {
  const game = readLegal(checkCode(code, limit));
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
