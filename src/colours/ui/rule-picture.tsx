import type { ComponentChildren, VNode } from 'preact';
import type { Card } from '../../cards/card.ts';
import { CardRow } from '../../cards/ui/card-face.tsx';

/** The pick that takes the picture's cards. */
export const PICTURED_PICK = 'RBR';

/** Six cards, of which the last three match a pick. */
export function RulePicture({
  caption,
  nameOf,
}: {
  readonly caption: ComponentChildren;
  readonly nameOf?: (card: Card) => string;
}): VNode {
  return (
    <figure class="example">
      <CardRow cards={['5C', '7D', '4H', '5H', 'KS', 'AD']} marked={3} nameOf={nameOf} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
