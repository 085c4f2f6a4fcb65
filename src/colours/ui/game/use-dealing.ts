import { type Playback, usePlayback } from '../../../shared/ui/playback/use-playback.ts';
import type { Game } from '../../game.ts';
import { momentAt } from '../../moment.ts';

const CARD_MS = 420;
const TRICK_MS = 1400;

/** A game's replay, which lingers on each trick. */
export function useDealing(game: Game): Playback {
  return usePlayback('card', game.deck.length, (turned) =>
    momentAt(game, turned).winner ? TRICK_MS : CARD_MS,
  );
}
