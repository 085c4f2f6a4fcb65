import { explainBreach } from '../cheat/api/breaches.ts';
import { explainGrounds } from '../cheat/api/tables/refusals.ts';
import { IllegalMove } from '../cheat/errors.ts';
import { Objection } from '../cheat/tables/objection.ts';
import type { RequestContext } from '../shared/http/context.ts';
import { RETRY_SOON } from '../shared/http/headers.ts';
import { logError } from '../shared/http/log.ts';
import { Refusal } from '../shared/http/problem.ts';
import { SetUpFault, StorageFailure } from '../shared/store/failures.ts';
import { ImportUnderWay } from '../shared/store/storage.ts';

/** Puts into words what Cheat's rules or the storage throw. Any other error is given back as it is. */
export function explainFailure(error: unknown, context: RequestContext): unknown {
  if (error instanceof IllegalMove) return explainBreach(error.breach);
  if (error instanceof Objection) return explainGrounds(error.grounds);
  return error instanceof StorageFailure ? storageRefusal(error, context) : error;
}

function storageRefusal(error: StorageFailure, context: RequestContext): Refusal {
  const requestId = logError(error, context, error.message);
  if (error instanceof SetUpFault) return new Refusal('not-set-up', error.message, { requestId });
  // Nobody could move meanwhile, so the tables' clocks start again.
  if (context.route.startsWith('/api/cheat/tables')) context.host.watch?.noteOutage();
  const cause =
    error instanceof ImportUnderWay
      ? 'The high scores are still being moved to new storage.'
      : 'Storage is not answering.';
  return new Refusal('storage-unavailable', `${cause} Send the same request again in a moment.`, {
    requestId,
    headers: RETRY_SOON,
  });
}
