import type { GameReport } from '../../report.ts';
import { fullTitleOf } from '../wording.ts';

/** Before a permalink's path, it gives the compact view. */
export const EMBED_ROOT = '/embed';

/** The compact view needs this height at 320 px, and less when it is wider. */
export const FRAME = { width: 640, height: 460 };

interface Framing extends Partial<typeof FRAME> {
  /** Where the replay opens. */
  readonly fragment?: string;
}

/** The HTML that shows a game in another site. It opens paused, since the reader may be far up the page. */
export function frameFor(
  game: GameReport,
  { width = FRAME.width, height = FRAME.height, fragment }: Framing,
): string {
  const { origin, pathname } = new URL(game.permalink);
  // A host name may hold quotes and ampersands.
  const source =
    origin.replace(/["&]/g, encodeURIComponent) + EMBED_ROOT + pathname + (fragment || '#card=0');
  return `<iframe src="${source}" title="${fullTitleOf(game)}" width="${width}" height="${height}" loading="lazy" style="border:0;max-width:100%"></iframe>`;
}
