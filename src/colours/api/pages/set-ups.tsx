import { freshSeed } from '../../../cards/fresh.ts';
import { BadInput, tryParse } from '../../../shared/bad-input.ts';
import { preferredFormat, wantsPage } from '../../../shared/http/accept.ts';
import type { RequestContext } from '../../../shared/http/context.ts';
import { jsonReply, pageReply, type Reply, redirect } from '../../../shared/http/reply.ts';
import { queryOf } from '../../../shared/ui/browser.ts';
import { formatSetUp, parseSetUp, playTen } from '../../links/set-up.ts';
import { pickMethodOf } from '../../match-up.ts';
import { choicesFrom, choicesOf, linkProblem } from '../../ui/form/choices.ts';
import { HomePage } from '../../ui/form/form-pages.tsx';
import { TenPage } from '../../ui/game/ten-page.tsx';
import { dealtQuery, visitOf } from '../dealt.ts';
import { optionsOf, type PlayFields } from '../requests.ts';
import { readLink } from './links.ts';

/** A class's seed is no secret, so it is short enough to write on a board. */
const CLASS_SEED_BITS = 32;

/** The form, filled in from a set-up's link. */
export function setUpRoute({ url, origin }: RequestContext): Reply {
  const setUp = readLink(url, parseSetUp);
  const page = (
    <HomePage url={origin + formatSetUp(setUp)} preset={{ choices: choicesOf(setUp) }} />
  );
  return pageReply(page);
}

/** The form, filled in from the query. A static page could only do that with JavaScript. */
export function formQueryRoute({ url, origin }: RequestContext): Reply {
  const query = queryOf(url.search);
  const preset = { choices: choicesFrom(query), problem: linkProblem(query) };
  return pageReply(<HomePage url={`${origin}/${url.search}`} preset={preset} />);
}

/** Makes the link that sets a class one deal, and leaves the pick to each pupil. */
export function classLinkRoute({ request, origin }: RequestContext, fields: PlayFields): Reply {
  const { user, opponent = 'random', pack } = optionsOf(fields);
  const { length } = user;
  const deck = pack?.deck;
  if (opponent !== 'random' && opponent !== 'best' && opponent.length !== length) {
    throw new BadInput(
      `The computer's ${opponent} has ${opponent.length} colours and the picks have ${length}. Give both the same length.`,
      'computer',
    );
  }
  const { scoring = 'tricks', seed = deck ? undefined : freshSeed(CLASS_SEED_BITS) } = fields;
  const path = formatSetUp({ user: length, opponent, scoring, seed, deck });
  return wantsPage(request)
    ? redirect(path)
    : jsonReply({ link: origin + path, seed: seed ?? null });
}

/** Leads to ten games. The form's script asks for their link as JSON, so that a refusal stays on the form. */
export function dealTenRoute(context: RequestContext, fields: PlayFields): Reply {
  const {
    user,
    opponent = 'random',
    scoring = 'tricks',
    seed = freshSeed(),
    pack,
  } = optionsOf(fields);
  const setUp = { user, opponent, scoring, seed, deck: pack?.deck };
  // Play the games once now, so that a set-up that cannot be played is refused on the form.
  playTen(setUp);
  const link = formatSetUp(setUp, '/ten');
  return preferredFormat(context.request, ['html', 'json']) === 'json'
    ? jsonReply({ link })
    : redirect(link + dealtQuery(context, pickMethodOf(opponent)));
}

export function tenRoute(context: RequestContext): Reply {
  const { url, origin } = context;
  const { setUp, games } = readLink(url, (path) => {
    const setUp = parseSetUp(path, '/ten');
    const games = setUp && tryParse(() => playTen(setUp));
    return games && { setUp, games };
  });
  const { picked, cache } = visitOf(context);
  const page = (
    <TenPage url={origin + formatSetUp(setUp, '/ten')} games={games} setUp={setUp} dealt={picked} />
  );
  return pageReply(page, { cache });
}
