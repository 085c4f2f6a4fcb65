import type { AppError } from '../../shared/app-error.ts';
import { preferredFormat } from '../../shared/http/accept.ts';
import type { RequestContext } from '../../shared/http/context.ts';
import { loadRenderer } from '../../shared/http/draw-png.ts';
import { BY_ACCEPT } from '../../shared/http/headers.ts';
import { logError } from '../../shared/http/log.ts';
import { openStore } from '../../shared/http/open-store.ts';
import type { Reply } from '../../shared/http/reply.ts';
import { splitLink } from '../../shared/links.ts';
import { singleFlight } from '../../shared/single-flight.ts';
import type { Database } from '../../shared/store/database.ts';
import { StorageFailure } from '../../shared/store/failures.ts';
import { cheatError } from '../errors.ts';
import { findGameRecord } from '../store/format-1/on-demand.ts';
import { TOKEN } from '../store/games.ts';
import type { AnyGameRecord } from '../store/played.ts';
import { loadReview, saveReview } from '../store/reviews.ts';
import { loadTableRecord } from '../store/tables.ts';
import { replayLink } from './own-game.ts';
import type { ReplayJobs } from './replay-jobs.ts';
import { replayJobs } from './replay-work.tsx';

const reviewing = singleFlight<string>();

export async function replayRoute(context: RequestContext): Promise<Reply> {
  const { path: address, ending } = splitLink(context.rest);
  if (ending === 'txt' || !TOKEN.test(address)) throw noReplay();
  const store = await openStore(context);
  // Tables come first, because a miss among solo games is also looked for in the old storage.
  const record =
    (await loadTableRecord(store, ['address', address])) ?? (await findGameRecord(store, address));
  if (!record) throw noReplay();

  const format = ending ?? preferredFormat(context.request, ['html', 'json']);
  // An error's code cannot cross between threads, so a missing renderer is found here.
  if (format === 'png') await loadRenderer();
  const findings =
    format === 'png' ? '' : await reviewing(address, () => findingsOf(context, store.db, record));
  const link = replayLink(context, address);
  const body = await jobsOf(context).draw({ record, link, format, findings });
  if (!body) throw noReplay();
  // The tag lets `same-deal forget` clear the CDN's copies.
  return {
    type: format,
    body,
    headers: { 'netlify-cache-tag': address, ...(!ending && BY_ACCEPT) },
  };
}

async function findingsOf(
  context: RequestContext,
  db: Database,
  record: AnyGameRecord,
): Promise<string> {
  const stored = await loadReview(db, record.address);
  if (stored) return stored;
  const findings = await jobsOf(context).review(record);
  if (!findings) throw noReplay();
  try {
    await saveReview(db, record.address, findings);
  } catch (error) {
    // A database that is full or locked can still show a replay.
    if (!(error instanceof StorageFailure)) throw error;
    logError(error, context, error.message);
  }
  return findings;
}

function jobsOf({ host, renderPage }: RequestContext): ReplayJobs {
  return host.replayJobs ?? replayJobs(renderPage);
}

/** A live game gets the same 404 as a missing one, so that a stranger cannot tell that it exists. */
function noReplay(): AppError {
  return cheatError(
    'no-replay',
    'There is no finished game here. The link may be cut short or mistyped.',
  );
}
