import { Deadline } from '../store/deadline.ts';
import type { Store } from '../store/storage.ts';
import type { RequestContext } from './context.ts';

/** The total time that a request may wait for storage, so that a 503 comes within five seconds. */
const DEADLINE_MS = 4000;

/** Call it once for each request, after the request has been read. */
export function openStore({ host }: RequestContext): Promise<Store> {
  if (!host.storage) throw new Error('This route is in a function that has no storage.');
  return host.storage.open(new Deadline(host.storageDeadlineMs ?? DEADLINE_MS));
}
