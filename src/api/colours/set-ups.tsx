import { formatSetUp, parseSetUp, playTen } from '../../colours/set-up.ts';
import { choicesFrom, choicesOf, linkFault } from '../../ui/colours/choices.ts';
import { HomePage } from '../../ui/colours/form-pages.tsx';
import { TenPage } from '../../ui/colours/ten-page.tsx';
import { queryOf } from '../../ui/site/browser.ts';
import { BadInput, unlessBad } from '../../util/bad-input.ts';
import { wantsPage } from '../http/accept.ts';
import type { RequestContext } from '../http/context.ts';
import { freshSeed } from '../http/fresh.ts';
import { CDN_CACHED, CDN_CACHED_LINK, NO_STORE } from '../http/headers.ts';
import { jsonReply, pageReply, redirect } from '../http/reply.ts';
import { linked, type PlayFields, userSequence } from './requests.ts';

/** Short enough to write on a board. It is no secret. */
const CLASS_SEED_BITS = 32;

/** The form, filled in from a set-up's link. */
export function setUpRoute({ url, origin }: RequestContext): Response {
  const setUp = linked(url, parseSetUp);
  const page = (
    <HomePage url={origin + formatSetUp(setUp)} preset={{ choices: choicesOf(setUp) }} />
  );
  return pageReply(page, CDN_CACHED_LINK);
}

/** The form, filled in from the query. A static page could only do that with JavaScript. */
export function formQueryRoute({ url, origin }: RequestContext): Response {
  const query = queryOf(url.search);
  const preset = { choices: choicesFrom(query), fault: linkFault(query) };
  return pageReply(<HomePage url={`${origin}/${url.search}`} preset={preset} />, CDN_CACHED);
}

/** Makes the link that sets a class one deal, and leaves the pick to each pupil. */
export function classLinkRoute({ request, origin }: RequestContext, fields: PlayFields): Response {
  const { length } = userSequence(fields);
  const opponent = fields.computer ?? fields.opponent ?? 'random';
  if (opponent !== 'random' && opponent !== 'best' && opponent.length !== length) {
    throw new BadInput(
      `The computer's ${opponent} has ${opponent.length} colours and the picks have ${length}. Give both the same length.`,
      'computer',
    );
  }
  const { scoring = 'tricks', deck, seed = deck ? undefined : freshSeed(CLASS_SEED_BITS) } = fields;
  const path = formatSetUp({ user: length, opponent, scoring, seed, deck });
  return wantsPage(request)
    ? redirect(path)
    : jsonReply({ link: origin + path, seed: seed ?? null }, NO_STORE);
}

export function dealTenRoute(_: RequestContext, fields: PlayFields): Response {
  const {
    opponent = 'random',
    computer = opponent,
    scoring = 'tricks',
    seed = freshSeed(),
    deck,
  } = fields;
  const setUp = { user: userSequence(fields), opponent: computer, scoring, seed, deck };
  // What cannot be played is refused now, while the form can still be given back.
  playTen(setUp);
  return redirect(formatSetUp(setUp, '/ten'));
}

export function tenRoute({ url, origin }: RequestContext): Response {
  const { setUp, games } = linked(url, (path) => {
    const setUp = parseSetUp(path, '/ten');
    const games = setUp && unlessBad(() => playTen(setUp));
    return games && { setUp, games };
  });
  const page = <TenPage url={origin + formatSetUp(setUp, '/ten')} games={games} setUp={setUp} />;
  return pageReply(page, CDN_CACHED_LINK);
}
