import { type Playback, usePlayback } from '../../../shared/ui/playback/use-playback.ts';
import type { Game } from '../../game.ts';
import { snapshotAt } from '../../snapshot.ts';

const CARD_MS = 420;
const TRICK_MS = 1400;

/** Plays a game back card by card, with a longer pause after each trick. */
export function useGamePlayback(game: Game): Playback {
  return usePlayback('card', game.deck.length, (turned) =>
    snapshotAt(game, turned).winner ? TRICK_MS : CARD_MS,
  );
}
