import type { AppError } from '../../shared/app-error.ts';
import type { RequestContext } from '../../shared/http/context.ts';
import type { Store } from '../../shared/store/storage.ts';
import { quote } from '../../shared/words.ts';
import { cheatError } from '../errors.ts';
import type { CheatGame } from '../game.ts';
import { findGameRecord } from '../store/format-1/on-demand.ts';
import { addressOf, fromRecord, TOKEN } from '../store/games.ts';

export function gameAddress(context: RequestContext): string {
  const id = context.param('id');
  if (!TOKEN.test(id)) throw noSuchGame(id);
  return addressOf(id);
}

/** The game whose id is in the path. */
export async function ownGame(context: RequestContext, store: Store): Promise<CheatGame> {
  const record = await findGameRecord(store, gameAddress(context));
  if (!record) throw noSuchGame(context.param('id'));
  return fromRecord(record);
}

function noSuchGame(id: string): AppError {
  return cheatError(
    'no-game',
    `There is no game ${quote(id)}. Check the link, or start a new game.`,
  );
}

export function replayLink({ origin }: RequestContext, address: string): string {
  return `${origin}/cheat/replay/${address}`;
}
