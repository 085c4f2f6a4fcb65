import type { VNode } from 'preact';
import { classNames } from '../../shared/ui/class-names.ts';
import { type Card, nameCard } from '../card.ts';

interface CardNameProps {
  /** Names a card for screen readers. The default is English. */
  readonly nameOf?: ((card: Card) => string) | undefined;
}

/** Draws a card face up, or a card's back if `card` is null. */
export function CardFace({
  card,
  nameOf = nameCard,
}: CardNameProps & { readonly card: Card | null }): VNode {
  return (
    <svg
      class="card"
      viewBox="0 0 60 84"
      role="img"
      aria-label={card ? nameOf(card) : 'face-down card'}
    >
      <use href={`#${card ?? 'back'}`} />
    </svg>
  );
}

interface RowProps extends CardNameProps {
  readonly cards: readonly (Card | null)[];
  /** How many cards at the end of the row to mark. */
  readonly marked?: number;
  /** How many cards have been turned. The rest are invisible. */
  readonly turned?: number;
}

export function CardRow({ cards, marked = 0, turned = cards.length, nameOf }: RowProps): VNode {
  return (
    <div class="cards">
      {cards.map((card, index) => (
        <span
          key={card ?? index}
          class={classNames(
            'slot',
            index >= cards.length - marked && 'marked',
            index >= turned && 'unturned',
          )}
        >
          <CardFace card={card} nameOf={nameOf} />
        </span>
      ))}
    </div>
  );
}
