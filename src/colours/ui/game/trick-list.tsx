import type { VNode } from 'preact';
import { CardRow } from '../../../cards/ui/card-face.tsx';
import { at } from '../../../shared/lists.ts';
import { classNames } from '../../../shared/ui/class-names.ts';
import { plural } from '../../../shared/words.ts';
import type { Game } from '../../game.ts';
import type { Voice } from '../wording.ts';

interface Props {
  readonly game: Game;
  readonly turned: number;
  readonly voice: Voice;
}

/** Cards that are not turned yet are invisible but keep their places, so the layout never shifts. */
export function TrickList({ game, turned, voice }: Props): VNode {
  const leftover = game.leftover.length > 0 ? [{ winner: undefined, cards: game.leftover }] : [];
  return (
    <ol class="tricks" aria-label="Tricks">
      {[...game.tricks, ...leftover].map(({ winner, cards }, index) => {
        const start = game.deck.indexOf(at(cards, 0));
        const count = plural(cards.length, 'card');
        return (
          <li key={start} class={classNames(winner, turned < start + cards.length && 'open')}>
            <p class="spoiler">
              <b>{winner ? `Trick ${index + 1}` : 'Left over'}</b>{' '}
              {winner ? `${voice.takes[winner]} ${count}` : `${count}, for nobody`}
            </p>
            <CardRow cards={cards} marked={winner ? game.user.length : 0} turned={turned - start} />
          </li>
        );
      })}
    </ol>
  );
}
