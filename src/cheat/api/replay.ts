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
import { checkCode, isCode } from '../link/code.ts';
import { findGameRecord } from '../store/format-1/on-demand.ts';
import { TOKEN } from '../store/games.ts';
import type { AnyGameRecord } from '../store/played.ts';
import { loadReview, saveReview } from '../store/reviews.ts';
import { loadTableRecord } from '../store/tables.ts';
import { replayLink } from './own-game.ts';
import type { ReplayJobs, ReplaySource } from './replay-jobs.ts';
import { replayJobs } from './replay-work.tsx';

interface FoundGame {
  readonly source: ReplaySource;
  review(): Promise<string>;
}

const reviewing = singleFlight<string>();

export async function replayRoute(context: RequestContext): Promise<Reply> {
  const { path: address, ending } = splitLink(context.rest);
  if (ending === 'txt') throw noReplay();
  const { source, review } = await (isCode(address) ? fromLink : fromStore)(context, address);
  const format = ending ?? preferredFormat(context.request, ['html', 'json']);
  // An error's code cannot cross between threads, so a missing renderer is found here.
  if (format === 'png') await loadRenderer();
  const findings = format === 'png' ? '' : await reviewing(address, review);
  const link = replayLink(context, address);
  const body = await jobsOf(context).draw({ source, link, format, findings });
  if (!body) throw noReplay();
  // The tag lets `same-deal forget` clear the CDN's copies of a stored game.
  const tag = !isCode(address) && { 'netlify-cache-tag': address };
  return { type: format, body, headers: { ...tag, ...(!ending && BY_ACCEPT) } };
}

/** A link that holds its game needs no storage, and leaves nothing there. */
async function fromLink(context: RequestContext, code: string): Promise<FoundGame> {
  checkCode(code);
  return { source: code, review: () => reviewAfresh(context, code) };
}

async function fromStore(context: RequestContext, address: string): Promise<FoundGame> {
  if (!TOKEN.test(address)) throw noReplay();
  const store = await openStore(context);
  // Tables come first, because a miss among solo games is also looked for in the old storage.
  const source =
    (await loadTableRecord(store, ['address', address])) ?? (await findGameRecord(store, address));
  if (!source) throw noReplay();
  return { source, review: () => reviewOnce(context, store.db, source) };
}

async function reviewAfresh(context: RequestContext, source: ReplaySource): Promise<string> {
  const findings = await jobsOf(context).review(source);
  if (!findings) throw noReplay();
  return findings;
}

async function reviewOnce(
  context: RequestContext,
  db: Database,
  record: AnyGameRecord,
): Promise<string> {
  const stored = await loadReview(db, record.address);
  if (stored) return stored;
  const findings = await reviewAfresh(context, record);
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
