import { type Played, replayOf } from '../../cheat/reports.ts';
import { reviewed } from '../../cheat/review/review.ts';
import { isOver } from '../../cheat/rules.ts';
import { isDealt } from '../../cheat/tables/table.ts';
import { playedBy } from '../../cheat/tables/view.ts';
import { TOKEN } from '../../store/games.ts';
import { findGame, type Store } from '../../store/storage.ts';
import { loadTable } from '../../store/tables/tables.ts';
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
  const game = TOKEN.test(address)
    ? await findPlayed(await openStore(context), address)
    : undefined;
  // A live game gets the same 404 as a missing one, so that a stranger cannot tell that it exists.
  if (!game || !isOver(game.state)) throw noReplay();
  return game;
}

/** Tables come first, because a miss among solo games is also looked for in the old storage. */
async function findPlayed(store: Store, address: string): Promise<Played | undefined> {
  const table = (await loadTable(store.db, ['address', address], Date.now()))?.open();
  return table && isDealt(table) ? playedBy(table) : findGame(store, address);
}

function noReplay(): Refusal {
  return new Refusal(
    'no-replay',
    'There is no finished game here. The link may be cut short or mistyped.',
  );
}
