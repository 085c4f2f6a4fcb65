import type { RequestContext } from '../../shared/http/context.ts';
import { type HeaderSet, UNSHARED_LINK } from '../../shared/http/headers.ts';
import { formatDealt, parseDealt } from '../links/dealt.ts';
import type { PickMethod } from '../match-up.ts';

/** What to add to the link of a game that this request has dealt. A program gets the bare link. */
export function dealtQuery(context: RequestContext, picked: PickMethod): string {
  return isFromOurPage(context) ? formatDealt(picked) : '';
}

interface Visit {
  /** How the computer picked, if the visitor has just dealt the game at this link. */
  readonly picked?: PickMethod | undefined;
  /** Set if the page depends on who asks, and so must not be shared. */
  readonly cache?: HeaderSet;
}

/** Someone who is sent the address of a fresh deal comes from elsewhere, and so is not its player. */
export function visitOf(context: RequestContext): Visit {
  const { search, searchParams } = context.url;
  if (!searchParams.has('dealt')) return {};
  return { picked: isFromOurPage(context) ? parseDealt(search) : undefined, cache: UNSHARED_LINK };
}

/** A sandboxed frame sends no `Referer`, but nobody copies a frame's address either. */
function isFromOurPage({ request: { headers }, url, origin }: RequestContext): boolean {
  const from = headers.get('referer')?.split('/')[2];
  const isOurs = from === url.host || from === new URL(origin).host;
  return isOurs || headers.get('sec-fetch-dest') === 'iframe';
}
