import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Card, nameCard, type Rank, rankOf } from '../../../cards/card.ts';
import { CardFace } from '../../../cards/ui/card-face.tsx';
import { at } from '../../../shared/lists.ts';
import { classNames } from '../../../shared/ui/class-names.ts';
import { moveFocus } from '../../../shared/ui/move-focus.ts';
import { type HeldCard, markDuplicates } from '../../choice.ts';
import { fanOut, type HandSpace } from './fan.ts';

interface Props {
  readonly cards: readonly Card[];
  readonly chosen: readonly HeldCard[];
  /** The ranks that can be played honestly now. Other cards are dimmed. */
  readonly honest: readonly Rank[];
  /** This is undefined while it is not this seat's turn. */
  readonly onTap: ((card: HeldCard) => void) | undefined;
}

/** The hand is a single tab stop, and the arrow keys move between its cards. */
export function Hand({ cards, chosen, honest, onTap }: Props): VNode {
  const list = useRef<HTMLUListElement>(null);
  const space = useSpace(list);
  const [focused, setFocused] = useState<HeldCard>();
  const { cardWidth, rows } = space ? fanOut(cards, space) : { cardWidth: 0, rows: [] };
  const fanned = rows.flat();
  const held = markDuplicates(fanned.map(({ card }) => card));
  const stop = held.find((it) => it === focused) ?? held[0];
  return (
    <ul
      class={classNames('hand', honest.length > 0 && 'choosing')}
      aria-label="Your hand"
      ref={list}
      onKeyDown={(event) =>
        moveFocus(event, [...event.currentTarget.children], rows[0]?.length ?? 1)
      }
    >
      {fanned.map(({ card, x, y, angle }, index) => {
        const own = at(held, index);
        const isHonest = honest.includes(rankOf(card));
        // Preact sets an object of styles through the CSSOM, which the security policy allows.
        const style = {
          width: `${cardWidth}px`,
          translate: `${x}px ${y}px`,
          rotate: `${angle}rad`,
        };
        return (
          <li key={own} style={style}>
            <button
              type="button"
              class={classNames(isHonest && 'honest')}
              aria-label={nameCard(card) + (isHonest ? ', can be played honestly' : '')}
              aria-pressed={chosen.includes(own)}
              aria-disabled={!onTap}
              tabIndex={own === stop ? 0 : -1}
              onFocus={() => setFocused(own)}
              onClick={() => onTap?.(own)}
            >
              <CardFace card={card} />
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function useSpace(box: RefObject<HTMLElement>): HandSpace | undefined {
  const [space, setSpace] = useState<HandSpace>();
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
