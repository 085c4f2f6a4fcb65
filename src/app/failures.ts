import { AppError } from '../shared/app-error.ts';
import type { RequestContext } from '../shared/http/context.ts';
import { httpError } from '../shared/http/errors.ts';
import { RETRY_SOON } from '../shared/http/headers.ts';
import { logError } from '../shared/http/log.ts';
import { SetUpFault, StorageFailure } from '../shared/store/failures.ts';

/** What to tell the client of anything that a route throws. A fault on our side is also logged. */
export function toAppError(error: unknown, context: RequestContext): AppError {
  if (error instanceof AppError) return error;
  if (error instanceof StorageFailure) return storageError(error, context);
  const requestId = logError(error, context);
  const message = `Something went wrong on our side. If it happens again, report request ${requestId}.`;
  return httpError('server-error', message, { requestId });
}

function storageError(error: StorageFailure, context: RequestContext): AppError {
  const requestId = logError(error, context, error.message);
  if (error instanceof SetUpFault) return httpError('not-set-up', error.message, { requestId });
  const message = `${error.summary} Send the same request again in a moment.`;
  return httpError('storage-unavailable', message, { requestId, headers: RETRY_SOON });
}
