import type { Game } from './game.ts';
import { formatPermalink } from './links/permalink.ts';
import { seedNotes } from './notes.ts';
import { formatTranscript } from './transcript.ts';

/** A game as the API gives it. */
export interface GameReport extends Game {
  readonly transcript: string;
  readonly permalink: string;
  /** This is left out when there are no notes. */
  readonly notes?: readonly string[];
}

export function reportOf(game: Game, origin: string, notes: readonly string[] = []): GameReport {
  const { version, seed, user, computer, scoring, deck, tricks, leftover, score, outcome } = game;
  const transcript = formatTranscript(game);
  const permalink = origin + formatPermalink(game);
  // The fields are listed because spreading the game takes longer than shuffling its deck.
  const report = {
    version,
    seed,
    user,
    computer,
    scoring,
    deck,
    tricks,
    leftover,
    score,
    outcome,
    transcript,
    permalink,
  };
  const all = notes.concat(seedNotes(seed));
  return all.length > 0 ? { ...report, notes: all } : report;
}
