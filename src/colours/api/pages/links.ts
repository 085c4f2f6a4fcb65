import { type Ending, splitLink } from '../../../shared/links.ts';
import type { Game } from '../../game.ts';
import { DAMAGED_LINK } from '../../links/link-parts.ts';
import { parsePermalink } from '../../links/permalink.ts';
import { colourError } from '../errors.ts';

/** A permalink as the OpenAPI document shows it. */
export const PERMALINK_FORM = '/g/1/{sequences}/{scoring}/{deal}/{check}';
export const EXAMPLE_PERMALINK = '/g/1/RBR-BRB/tricks/s-hello/1a64797d';

/** What a link's path holds. A damaged link is refused. */
export function readLink<T>(url: URL, parse: (path: string) => T | undefined): T {
  const value = parse(splitLink(url.pathname).path);
  if (!value) throw colourError('damaged-link', DAMAGED_LINK);
  return value;
}

export function readGameLink(url: URL): { game: Game; ending: Ending | undefined } {
  return { game: readLink(url, parsePermalink), ending: splitLink(url.pathname).ending };
}
