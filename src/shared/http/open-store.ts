import { Deadline } from '../store/deadline.ts';
import type { Store } from '../store/storage.ts';
import type { RequestContext } from './context.ts';
import { httpError } from './errors.ts';

/** The total time that a request may wait for storage, so that a 503 comes within five seconds. */
const DEADLINE_MS = 4000;

const NO_DATABASE =
  'This site has no database, and this request needs one. Its owner adds @netlify/database to package.json, or sets DATABASE_URL, and deploys again. A preview also needs PREVIEW_DATABASE=on.';

const deadlines = new WeakMap<RequestContext, Deadline>();

/** All the stores that one request opens share its deadline. */
export function openStore(context: RequestContext): Promise<Store> {
  const { storage, storageDeadlineMs = DEADLINE_MS } = context.host;
  if (!storage) throw httpError('no-database', NO_DATABASE);
  const deadline = deadlines.get(context) ?? new Deadline(storageDeadlineMs);
  deadlines.set(context, deadline);
  return storage.open(deadline);
}

/** Starts the deadline afresh, for each step of a long request such as a held poll or a download. */
export function renewDeadline(context: RequestContext): void {
  deadlines.delete(context);
}
