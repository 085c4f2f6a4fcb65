import { type Played, replayOf } from '../../cheat/reports.ts';
import { reviewed } from '../../cheat/review/review.ts';
import { TOKEN } from '../../store/games.ts';
import { finishedFrom } from '../../store/played.ts';
import { findGameRecord } from '../../store/storage.ts';
import { loadTableRecord } from '../../store/tables/tables.ts';
import { ReplayPage } from '../../ui/cheat/replay/replay-page.tsx';
import { ReplayPicture } from '../../ui/pictures/replay-picture.tsx';
import { splitLink } from '../../util/links.ts';
import { preferredFormat } from '../http/accept.ts';
import type { RequestContext } from '../http/context.ts';
import { BY_ACCEPT, CDN_CACHED_LINK } from '../http/headers.ts';
import { pageReply } from '../http/page-reply.tsx';
import { Refusal } from '../http/refusal.ts';
import { jsonReply, reply } from '../http/reply.ts';
import { drawPng } from '../preview/draw.ts';
import { openStore } from '../storage.ts';
import { replayLink } from './own-game.ts';

export async function replayRoute(context: RequestContext): Promise<Response> {
  const { path: address, ending } = splitLink(context.rest);
  if (ending === 'txt') throw noReplay();
  const game = await findFinished(context, address);
  const replay = replayOf(game, replayLink(context, address));
  if (ending === 'png') {
    const png = await drawPng(<ReplayPicture replay={replay} />, context.host.rasterise);
    return reply('png', png, CDN_CACHED_LINK);
  }
  const withReviews = reviewed(replay, game.wasCovered);
  const headers = ending ? CDN_CACHED_LINK : { ...CDN_CACHED_LINK, ...BY_ACCEPT };
  return (ending ?? preferredFormat(context.request, ['html', 'json'])) === 'json'
    ? jsonReply(withReviews, headers)
    : pageReply(<ReplayPage replay={withReviews} />, headers);
}

async function findFinished(context: RequestContext, address: string): Promise<Played> {
  if (!TOKEN.test(address)) throw noReplay();
  const store = await openStore(context);
  // Tables come first, because a miss among solo games is also looked for in the old storage.
  const record =
    (await loadTableRecord(store, ['address', address])) ?? (await findGameRecord(store, address));
  const game = record && finishedFrom(record);
  // A live game gets the same 404 as a missing one, so that a stranger cannot tell that it exists.
  if (!game) throw noReplay();
  return game;
}

function noReplay(): Refusal {
  return new Refusal(
    'no-replay',
    'There is no finished game here. The link may be cut short or mistyped.',
  );
}
