import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Card, nameCard, type Rank, rankOf } from '../../cards/card.ts';
import { CardFace } from '../cards/card-face.tsx';
import { classes } from '../site/classes.ts';
import { rove } from '../site/rove.ts';

interface Props {
  readonly cards: readonly Card[];
  readonly selected: readonly Card[];
  /** The ranks that can be played honestly now. */
  readonly honest: readonly Rank[];
  /** Left out while it is not the human's turn. */
  readonly onToggle: ((card: Card) => void) | undefined;
}

/** One tab stop however many cards it holds: arrow keys move within it. */
export function Hand({ cards, selected, honest, onToggle }: Props): VNode {
  const [focused, setFocused] = useState<Card>();
  const stop = cards.find((card) => card === focused) ?? cards[0];
  return (
    <ul class="hand" aria-label="Your hand" onKeyDown={moveFocus}>
      {cards.map((card) => {
        const isHonest = honest.includes(rankOf(card));
        return (
          <li key={card}>
            <button
              type="button"
              class={classes(isHonest && 'honest')}
              aria-label={nameCard(card) + (isHonest ? ', can be played honestly' : '')}
              aria-pressed={selected.includes(card)}
              aria-disabled={!onToggle}
              tabIndex={card === stop ? 0 : -1}
              onFocus={() => setFocused(card)}
              onClick={() => onToggle?.(card)}
            >
              <CardFace card={card} />
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const items = [...event.currentTarget.querySelectorAll('li')];
  rove(event, items, items.filter((item) => item.offsetTop === items[0]?.offsetTop).length);
}
