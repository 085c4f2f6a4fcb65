import { Deadline } from '../store/deadline.ts';
import type { Store } from '../store/storage.ts';
import type { RequestContext } from './context.ts';

/** The total time that a request may wait for storage, so that a 503 comes within five seconds. */
const DEADLINE_MS = 4000;

const deadlines = new WeakMap<RequestContext, Deadline>();

/** All the stores that one request opens share its deadline. */
export function openStore(context: RequestContext): Promise<Store> {
  const { storage, storageDeadlineMs = DEADLINE_MS } = context.host;
  if (!storage) throw new Error('This route is in a function that has no storage.');
  const deadline = deadlines.get(context) ?? new Deadline(storageDeadlineMs);
  deadlines.set(context, deadline);
  return storage.open(deadline);
}

/** Starts the deadline afresh, for each step of a long request such as a held poll or a download. */
export function renewDeadline(context: RequestContext): void {
  deadlines.delete(context);
}
