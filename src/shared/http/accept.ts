import { parseAccept } from 'hono/utils/accept';

/** In the order that settles a tie between types that are named outright. */
const TYPES = { json: 'application/json', html: 'text/html', text: 'text/plain' } as const;
export type Format = keyof typeof TYPES;

type Accepted = ReturnType<typeof parseAccept>;

/** The offer that `Accept` likes best. Where only a wildcard decides, the earlier offer wins. */
export function preferredFormat<Offer extends Format>(
  request: Request,
  offers: readonly [Offer, ...Offer[]],
): Offer {
  const header = request.headers.get('accept');
  if (!header || header === '*/*') return offers[0];
  const accepted = parseAccept(header.toLowerCase());
  // Libraries such as axios name JSON and plain text together, and mean JSON.
  const namesJson = accepted.some(({ type, q }) => type === TYPES.json && q > 0);
  const [best] = offers
    .filter((format) => !(namesJson && format === 'text'))
    .map((format) => ({ format, ...fitOf(format, accepted) }))
    .filter(({ q }) => q > 0)
    .sort((a, b) => b.q - a.q || a.vagueness - b.vagueness);
  return best?.format ?? offers[0];
}

/** The weight of the most exact range that covers a format. */
function fitOf(format: Format, accepted: Accepted): { q: number; vagueness: number } {
  const type = TYPES[format];
  const ranges = [type, type.replace(/\/.*/, '/*'), '*/*'];
  const weights = ranges.map((range) => accepted.find((each) => each.type === range)?.q);
  const level = weights.findIndex((q) => q !== undefined);
  const names = Object.keys(TYPES);
  return {
    q: weights[level] ?? 0,
    vagueness: level === 0 ? names.indexOf(format) : names.length + level,
  };
}

/** For a client that may be a browser, but gets JSON unless it asks for a page. */
export function wantsPage(request: Request): boolean {
  return preferredFormat(request, ['json', 'text', 'html']) === 'html';
}
