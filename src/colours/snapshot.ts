import type { Card } from '../cards/card.ts';
import type { Game } from './game.ts';
import type { Side } from './match-up.ts';
import { type Score, scoreOf } from './score.ts';
import { colourOf } from './sequence.ts';
import { findTricks, matchedLength } from './tricks.ts';

export interface GameSnapshot {
  /** The cards since the last trick, or that trick itself if the latest card won it. */
  readonly pile: readonly Card[];
  readonly winner: Side | undefined;
  readonly tricks: number;
  readonly score: Score;
  /** How many colours of each sequence the pile ends with. */
  readonly matched: Score;
}

export function snapshotAt(game: Game, turned: number): GameSnapshot {
  const { tricks, leftover } = findTricks(game.deck.slice(0, turned), game);
  const won = leftover.length === 0 ? tricks.at(-1) : undefined;
  const pile = won?.cards ?? leftover;
  const colours = pile.map(colourOf).join('');
  return {
    pile,
    winner: won?.winner,
    tricks: tricks.length,
    score: scoreOf(tricks, game.scoring),
    matched: {
      user: matchedLength(game.user, colours),
      computer: matchedLength(game.computer, colours),
    },
  };
}
