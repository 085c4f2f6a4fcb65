import * as v from 'valibot';
import type { RequestContext } from '../../../shared/http/context.ts';
import { readEntries } from '../../../shared/http/entries.ts';
import { fieldName, readFields, textField, wholeField } from '../../../shared/http/fields.ts';
import { jsonReply, pageReply, type Reply } from '../../../shared/http/reply.ts';
import { splitLink } from '../../../shared/links.ts';
import { PREVIEW } from '../../../shared/ui/picture-size.ts';
import { quote } from '../../../shared/words.ts';
import type { Game } from '../../game.ts';
import { parsePermalink } from '../../links/permalink.ts';
import { reportOf } from '../../report.ts';
import { EMBED_ROOT, EMBED_SIZE, embedHtml } from '../../ui/game/embedding.ts';
import { CompactPage } from '../../ui/game/game-page.tsx';
import { fullTitleOf } from '../../ui/wording.ts';
import { colourError } from '../errors.ts';
import { readLink } from './links.ts';

const pixels = v.optional(wholeField('In pixels.', 1, 100_000));

export const OembedRequest = v.strictObject({
  url: textField('The permalink of a colour game.', (text) => text.trim()),
  maxwidth: pixels,
  maxheight: pixels,
  format: v.optional(
    textField('Only json.', (text) => text.trim().toLowerCase(), { enum: ['json'] }),
  ),
});

function parseEmbedded(path: string): Game | undefined {
  return parsePermalink(path.startsWith(EMBED_ROOT) ? path.slice(EMBED_ROOT.length) : path);
}

export function compactRoute({ url, origin }: RequestContext): Reply {
  const game = reportOf(readLink(url, parseEmbedded), origin);
  return pageReply(<CompactPage game={game} />);
}

export async function oembedRoute(context: RequestContext): Promise<Reply> {
  // Consumers add fields of their own, such as `dnt`, and the spec has a provider ignore them.
  const known = (await readEntries(context)).filter(([name]) =>
    Object.hasOwn(OembedRequest.entries, fieldName(name)),
  );
  const {
    url,
    format = 'json',
    maxwidth = Infinity,
    maxheight = Infinity,
  } = readFields(OembedRequest, known);
  if (format !== 'json') {
    throw colourError('no-format', `There is no reply in ${quote(format)}. Use json.`, {
      field: 'format',
    });
  }
  const { game, fragment } = gameAt(url, context);
  const report = reportOf(game, context.origin);
  const size = {
    width: Math.min(EMBED_SIZE.width, maxwidth),
    height: Math.min(EMBED_SIZE.height, maxheight),
  };
  const hasRoom = PREVIEW.width <= maxwidth && PREVIEW.height <= maxheight;
  const reply = {
    version: '1.0',
    type: 'rich',
    title: fullTitleOf(game),
    provider_name: 'Same Deal',
    provider_url: `${context.origin}/`,
    html: embedHtml(report, { ...size, fragment }),
    ...size,
    ...(hasRoom && {
      thumbnail_url: `${report.permalink}.png`,
      thumbnail_width: PREVIEW.width,
      thumbnail_height: PREVIEW.height,
    }),
  };
  return jsonReply(reply);
}

/** Only the host is compared, because a proxy may have changed the scheme. */
function gameAt(
  address: string,
  { url, origin }: RequestContext,
): { game: Game; fragment: string } {
  const link = URL.canParse(address) ? new URL(address) : undefined;
  const isOurs = link && [url.host, new URL(origin).host].includes(link.host);
  const game = isOurs && parseEmbedded(splitLink(link.pathname).path);
  if (game) return { game, fragment: /^#card=\d+$/.exec(link.hash)?.[0] ?? '' };
  throw colourError(
    'no-embed',
    `${quote(address)} is not the permalink of a colour game on this site.`,
    { field: 'url' },
  );
}
