import type { RequestContext } from '../../shared/http/context.ts';
import { CDN_CACHED_LINK, type HeaderSet, UNSHARED_LINK } from '../../shared/http/headers.ts';
import { formatDealt, parseDealt } from '../links/dealt.ts';
import type { Picked } from '../match-up.ts';

/** What to add to the link of a game that this request has dealt. A program gets the bare link. */
export function dealtQuery(context: RequestContext, picked: Picked): string {
  return isFromOurPage(context) ? formatDealt(picked) : '';
}

interface Visit {
  /** How the computer picked, if the visitor has just dealt the game at this link. */
  readonly picked: Picked | undefined;
  readonly caching: HeaderSet;
}

/** Someone who is sent the address of a fresh deal comes from elsewhere, and so is not its player. */
export function visitOf(context: RequestContext): Visit {
  const { search, searchParams } = context.url;
  return searchParams.has('dealt')
    ? { picked: isFromOurPage(context) ? parseDealt(search) : undefined, caching: UNSHARED_LINK }
    : { picked: undefined, caching: CDN_CACHED_LINK };
}

/** A sandboxed frame sends no `Referer`, but nobody copies a frame's address either. */
function isFromOurPage({ request: { headers }, url, origin }: RequestContext): boolean {
  const from = headers.get('referer')?.split('/')[2];
  const isOurs = from === url.host || from === new URL(origin).host;
  return isOurs || headers.get('sec-fetch-dest') === 'iframe';
}
