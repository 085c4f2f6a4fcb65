import { type Card, nameCard } from '../../../cards/card.ts';
import { plural } from '../../../shared/words.ts';
import type { Game } from '../../game.ts';
import type { Side } from '../../match-up.ts';
import { formatSequence, type Sequence } from '../../sequence.ts';
import type { GameSnapshot } from '../../snapshot.ts';
import { formatPoints } from '../../transcript.ts';
import { scoreLine, type Voice } from '../wording.ts';

/** All the text that `GameStage` shows for one game, so that a lesson can translate it. */
export interface Commentary {
  readonly names: Readonly<Record<Side, string>>;
  readonly verdict: string;
  readonly score: string;
  nameCard(card: Card): string;
  namePick(pick: Sequence): string;
  points(count: number): string;
  caption(snapshot: GameSnapshot): string;
  /** The text for screen readers. It should change with each trick, not with each card. */
  announce(snapshot: GameSnapshot, isOver: boolean): string;
}

export function englishCommentary(game: Game, { names, takes, verdicts }: Voice): Commentary {
  const [verdict, score] = [verdicts[game.outcome], scoreLine(game)];
  return {
    names,
    verdict,
    score,
    nameCard,
    namePick: formatSequence,
    points: (count) => formatPoints(count, game.scoring),
    caption: ({ pile, winner }) =>
      winner
        ? `${takes[winner]} ${plural(pile.length, 'card')}`
        : `${plural(pile.length, 'card')} on the table`,
    announce({ tricks, score: { user, computer } }, isOver) {
      const trick = game.tricks[tricks - 1];
      const taken = trick
        ? `Trick ${tricks}: ${takes[trick.winner]} ${plural(trick.cards.length, 'card')}. ${names.user} ${user}, computer ${computer}.`
        : '';
      return isOver ? `${taken} ${verdict}, ${score}.` : taken;
    },
  };
}
