import { Deadline, StorageFailure } from '../store/deadline.ts';
import { functionStorage } from '../store/hosted.ts';
import { ImportUnderWay, type Store } from '../store/storage.ts';
import type { Handler, RequestContext } from './http/context.ts';
import { logError } from './http/log.ts';
import { Refusal } from './http/refusal.tsx';

/** For all of a request's waits on storage, so that its 503 comes within five seconds. */
const DEADLINE_MS = 4000;

/** Call it once for each request, after the request has been read. */
export function openStore({ host }: RequestContext): Promise<Store> {
  const storage = host.storage ?? functionStorage(host.deploy?.context || 'dev');
  return storage.open(new Deadline(DEADLINE_MS));
}

/** Answers a route's storage failures with the contract's 503. */
export function withStorage(handler: Handler): Handler {
  return async (context) => {
    try {
      return await handler(context);
    } catch (error) {
      if (!(error instanceof StorageFailure)) throw error;
      const cause =
        error instanceof ImportUnderWay
          ? 'The high scores are still being moved to new storage.'
          : 'Storage is not answering.';
      throw new Refusal(503, `${cause} Send the same request again in a moment.`, {
        requestId: logError(error, context, error.message),
        headers: { 'retry-after': '2', 'access-control-expose-headers': 'retry-after' },
      });
    }
  };
}
