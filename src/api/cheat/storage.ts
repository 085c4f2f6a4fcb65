import { addressOf, TOKEN } from '../../store/games.ts';
import { LOCAL_CONTEXT, openShelves, type Shelves, StorageFailure } from '../../store/shelf.ts';
import { quote } from '../../util/words.ts';
import type { Handler, RequestContext } from '../http/context.ts';
import { logError } from '../http/log.ts';
import { Refusal } from '../http/refusal.tsx';

export type StoredHandler = (context: RequestContext, shelves: Shelves) => Promise<Response>;

/** Opens storage for a route, and answers its failures with the contract's 503. */
export function withStorage(handler: StoredHandler): Handler {
  return async (context) => {
    try {
      return await handler(context, openShelves(context.host.deploy?.context || LOCAL_CONTEXT));
    } catch (error) {
      if (!(error instanceof StorageFailure)) throw error;
      const requestId = logError(error, context, error.summary);
      throw new Refusal(503, 'Storage is not answering. Send the same request again in a moment.', {
        requestId,
        headers: { 'retry-after': '2', 'access-control-expose-headers': 'retry-after' },
      });
    }
  };
}

export function gameAddress({ id }: RequestContext): string {
  if (!TOKEN.test(id)) throw noSuchGame(id);
  return addressOf(id);
}

export function noSuchGame(id: string): Refusal {
  return new Refusal(404, `There is no game ${quote(id)}. Check the link, or start a new game.`);
}

export function replayLink({ origin }: RequestContext, address: string): string {
  return `${origin}/cheat/replay/${address}`;
}
