import { type Card, nameCard } from '../../../cards/card.ts';
import { plural } from '../../../shared/words.ts';
import type { Game } from '../../game.ts';
import type { Side } from '../../match-up.ts';
import type { Moment } from '../../moment.ts';
import { formatSequence, type Sequence } from '../../sequence.ts';
import { formatPoints } from '../../transcript.ts';
import { scoreLine, type Voice } from '../wording.ts';

/** Every word on the felt of one game. */
export interface Commentary {
  readonly names: Readonly<Record<Side, string>>;
  readonly verdict: string;
  readonly score: string;
  nameCard(card: Card): string;
  namePick(pick: Sequence): string;
  points(count: number): string;
  caption(moment: Moment): string;
  /** For a screen reader. It should change with the tricks, and not with every card. */
  announce(moment: Moment, isOver: boolean): string;
}

export function commentOn(game: Game, { names, takes, verdicts }: Voice): Commentary {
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
