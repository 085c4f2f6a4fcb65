import { replayOf } from '../../cheat/reports.ts';
import { isOver } from '../../cheat/rules.ts';
import { TOKEN } from '../../store/games.ts';
import { findGame } from '../../store/storage.ts';
import { ReplayPage } from '../../ui/cheat/replay-page.tsx';
import { splitLink } from '../../util/links.ts';
import { preferredFormat } from '../http/accept.ts';
import type { RequestContext } from '../http/context.ts';
import { BY_ACCEPT, CDN_CACHED_LINK } from '../http/headers.ts';
import { Refusal } from '../http/refusal.tsx';
import { jsonReply, pageReply } from '../http/reply.ts';
import { openStore, replayLink } from './storage.ts';

export async function replayRoute(context: RequestContext): Promise<Response> {
  const { path, ending } = splitLink(context.url.pathname);
  const address = path.slice('/cheat/replay/'.length);
  const isSound = TOKEN.test(address) && (ending ?? 'json') === 'json';
  const game = isSound ? await findGame(await openStore(context), address) : undefined;
  // A live game and no game get the same answer, so that nothing is learnt by asking.
  if (!game || !isOver(game.table)) {
    throw new Refusal(
      404,
      'There is no finished game here. The link may be cut short or mistyped.',
    );
  }
  const replay = replayOf(game, replayLink(context, address));
  const headers = ending ? CDN_CACHED_LINK : { ...CDN_CACHED_LINK, ...BY_ACCEPT };
  return (ending ?? preferredFormat(context.request, ['html', 'json'])) === 'json'
    ? jsonReply(replay, headers)
    : pageReply(<ReplayPage replay={replay} />, headers);
}
