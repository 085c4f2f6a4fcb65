import type { CheatGame } from '../cheat/game.ts';
import { hexDigest } from '../util/digest.ts';
import { formatGame, parseGame } from './records.ts';
import { type Shelf, StorageFailure } from './shelf.ts';

/** The form of a game's id, and of its address. */
export const TOKEN = /^[0-9a-f]{32}$/;

/** Where a game is stored and replayed. It is public, and does not give away the id that can move. */
export function addressOf(id: string): string {
  return hexDigest(`cheat-address:${id}`, 32);
}

/** Each step is written once, under its own key. False means that another move got there first. */
export async function saveStep(shelf: Shelf, address: string, game: CheatGame): Promise<boolean> {
  if (!(await shelf.writeOnce(`${address}/${game.step}`, formatGame(game)))) return false;
  if (game.step > 0) await moveBookmark(shelf, address, game.step);
  return true;
}

async function moveBookmark(shelf: Shelf, address: string, step: number): Promise<void> {
  try {
    await shelf.write(`${address}/bookmark`, String(step));
  } catch (error) {
    // The move is safe already, and `loadLatest` walks on from a stale bookmark.
    if (!(error instanceof StorageFailure)) throw error;
  }
}

export async function loadStep(
  shelf: Shelf,
  address: string,
  step: number,
): Promise<CheatGame | undefined> {
  const text = await shelf.read(`${address}/${step}`);
  return text === null ? undefined : parseGame(text);
}

export async function loadLatest(shelf: Shelf, address: string): Promise<CheatGame | undefined> {
  let latest: string | undefined;
  for (let step = Number(await shelf.read(`${address}/bookmark`)); ; step++) {
    const text = await shelf.read(`${address}/${step}`);
    if (text === null) return latest === undefined ? undefined : parseGame(latest);
    latest = text;
  }
}
