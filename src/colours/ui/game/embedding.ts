import type { GameReport } from '../../report.ts';
import { fullTitleOf } from '../wording.ts';

/** Putting this before a permalink's path gives the compact view. */
export const EMBED_ROOT = '/embed';

/** The compact view needs this height at 320 px, and less when it is wider. */
export const EMBED_SIZE = { width: 640, height: 460 };

interface EmbedOptions extends Partial<typeof EMBED_SIZE> {
  /** The card that the replay opens at, such as `#card=6`. */
  readonly fragment?: string;
}

/** The HTML that embeds a game. It opens paused, because the frame may load out of view. */
export function embedHtml(
  game: GameReport,
  { width = EMBED_SIZE.width, height = EMBED_SIZE.height, fragment }: EmbedOptions,
): string {
  const { origin, pathname } = new URL(game.permalink);
  // A host name may hold quotes and ampersands.
  const source =
    origin.replace(/["&]/g, encodeURIComponent) + EMBED_ROOT + pathname + (fragment || '#card=0');
  return `<iframe src="${source}" title="${fullTitleOf(game)}" width="${width}" height="${height}" loading="lazy" style="border:0;max-width:100%"></iframe>`;
}
