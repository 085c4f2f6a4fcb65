import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Card, nameCard, type Rank, rankOf } from '../../../cards/card.ts';
import { CardFace } from '../../cards/card-face.tsx';
import { classes } from '../../site/classes.ts';
import { rove } from '../../site/rove.ts';
import { fanOut, type Space } from './fan.ts';

interface Props {
  readonly cards: readonly Card[];
  readonly chosen: readonly Card[];
  /** The ranks that can be played honestly now. The rest fall into shade. */
  readonly honest: readonly Rank[];
  /** Left out while it is not this seat's turn. */
  readonly onTap: ((card: Card) => void) | undefined;
}

/** One tab stop however many cards it holds: arrow keys move within it. */
export function Hand({ cards, chosen, honest, onTap }: Props): VNode {
  const list = useRef<HTMLUListElement>(null);
  const space = useSpace(list);
  const [focused, setFocused] = useState<Card>();
  const stop = cards.find((card) => card === focused) ?? cards[0];
  const { cardWidth, rows } = space ? fanOut(cards, space) : { cardWidth: 0, rows: [] };
  return (
    <ul
      class={classes('hand', honest.length > 0 && 'choosing')}
      aria-label="Your hand"
      ref={list}
      onKeyDown={(event) => rove(event, [...event.currentTarget.children], rows[0]?.length ?? 1)}
    >
      {rows.flat().map(({ card, x, y, angle }) => {
        const isHonest = honest.includes(rankOf(card));
        // Preact sets an object of styles through the CSSOM, which the security policy allows.
        const style = {
          width: `${cardWidth}px`,
          translate: `${x}px ${y}px`,
          rotate: `${angle}rad`,
        };
        return (
          <li key={card} style={style}>
            <button
              type="button"
              class={classes(isHonest && 'honest')}
              aria-label={nameCard(card) + (isHonest ? ', can be played honestly' : '')}
              aria-pressed={chosen.includes(card)}
              aria-disabled={!onTap}
              tabIndex={card === stop ? 0 : -1}
              onFocus={() => setFocused(card)}
              onClick={() => onTap?.(card)}
            >
              <CardFace card={card} />
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function useSpace(box: RefObject<HTMLElement>): Space | undefined {
  const [space, setSpace] = useState<Space>();
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const measure = (): void => {
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      setSpace({ width: element.clientWidth, height: element.clientHeight, em });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return space;
}
