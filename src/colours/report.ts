import type { Game } from './game.ts';
import { formatPermalink } from './permalink.ts';
import { formatTranscript } from './transcript.ts';

/** A game as the API gives it. */
export interface GameReport extends Game {
  readonly transcript: string;
  readonly permalink: string;
}

export function reportOf(game: Game, origin: string): GameReport {
  return { ...game, transcript: formatTranscript(game), permalink: origin + formatPermalink(game) };
}
