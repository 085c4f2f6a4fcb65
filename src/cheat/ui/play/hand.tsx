import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Card, nameCard, type Rank, rankOf } from '../../../cards/card.ts';
import { CardFace } from '../../../cards/ui/card-face.tsx';
import { at } from '../../../shared/lists.ts';
import { classNames } from '../../../shared/ui/class-names.ts';
import { type HeldCard, markDuplicates } from '../../choice.ts';
import { cardAcross, type Fan, fanOut, type HandSpace } from './fan.ts';
import { useKeys } from './keys.tsx';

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
  const stop = focused && held.includes(focused) ? held.indexOf(focused) : 0;
  useArrows(list, rows, stop);
  return (
    <ul
      class={classNames('hand', honest.length > 0 && 'choosing')}
      aria-label="Your hand"
      ref={list}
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
              tabIndex={index === stop ? 0 : -1}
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

/** Moves the focus from the card at `stop`. Left and Right also bring it there from elsewhere. */
function useArrows(list: RefObject<HTMLElement>, rows: Fan['rows'], stop: number): void {
  // Rows are staggered, so a run of Up and Down aims at the column where it began, or it would drift.
  const run = useRef<{ x: number; reached: Card }>();
  const cards = rows.flat();
  const focus = (index: number): void => list.current?.querySelectorAll('button')[index]?.focus();
  function moveAlong(step: -1 | 1): void {
    run.current = undefined;
    focus(list.current?.contains(document.activeElement) ? stop + step : stop);
  }
  function moveAcross(step: -1 | 1): void {
    const { x } = run.current?.reached === at(cards, stop).card ? run.current : at(cards, stop);
    const index = cardAcross(rows, stop, step, x);
    run.current = { x, reached: at(cards, index).card };
    focus(index);
  }
  useKeys({ along: (_, key) => moveAlong(key === 0 ? -1 : 1) });
  // Outside the hand, Up and Down must still scroll a zoomed page.
  useKeys({ across: (_, key) => moveAcross(key === 0 ? -1 : 1) }, ':not(.hand *)');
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
