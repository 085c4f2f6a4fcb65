import type { Card } from '../cards/card.ts';
import type { Game } from './game.ts';
import type { Side } from './match-up.ts';
import { type Score, scoreOf } from './score.ts';
import { colourOf } from './sequence.ts';
import { findTricks, progress } from './tricks.ts';

/** The game once a number of cards have been turned. */
export interface Moment {
  /** The cards since the last trick. A trick stays on the felt for the card that wins it. */
  readonly pile: readonly Card[];
  readonly winner: Side | undefined;
  readonly tricks: number;
  readonly score: Score;
  /** How many colours of each sequence the pile ends with. */
  readonly matched: Score;
}

export function momentAt(game: Game, turned: number): Moment {
  const { tricks, leftover } = findTricks(game.deck.slice(0, turned), game);
  const won = leftover.length === 0 ? tricks.at(-1) : undefined;
  const pile = won?.cards ?? leftover;
  const colours = pile.map(colourOf).join('');
  return {
    pile,
    winner: won?.winner,
    tricks: tricks.length,
    score: scoreOf(tricks, game.scoring),
    matched: { user: progress(game.user, colours), computer: progress(game.computer, colours) },
  };
}
