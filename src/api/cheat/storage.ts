import { addressOf, TOKEN } from '../../store/games.ts';
import { LOCAL_CONTEXT, openShelves, type Shelves, StorageFailure } from '../../store/shelf.ts';
import { quote } from '../../util/words.ts';
import { logError } from '../http/log.ts';
import { Refusal } from '../http/refusal.ts';
import type { Handler, Visit } from '../http/visit.ts';

export type StoredHandler = (visit: Visit, shelves: Shelves) => Promise<Response>;

/** Opens storage for a route, and answers its failures with the contract's 503. */
export function withStorage(handler: StoredHandler): Handler {
  return async (visit) => {
    try {
      return await handler(visit, openShelves(visit.host.deploy?.context || LOCAL_CONTEXT));
    } catch (error) {
      if (!(error instanceof StorageFailure)) throw error;
      const requestId = logError(error, visit, error.summary);
      throw new Refusal(503, 'Storage is not answering. Send the same request again in a moment.', {
        requestId,
        headers: { 'retry-after': '2', 'access-control-expose-headers': 'retry-after' },
      });
    }
  };
}

export function gameAddress({ id }: Visit): string {
  if (!TOKEN.test(id)) throw noSuchGame(id);
  return addressOf(id);
}

export function noSuchGame(id: string): Refusal {
  return new Refusal(404, `There is no game ${quote(id)}. Check the link, or start a new game.`);
}

export function replayLink({ origin }: Visit, address: string): string {
  return `${origin}/cheat/replay/${address}`;
}
