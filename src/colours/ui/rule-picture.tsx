import type { ComponentChildren, VNode } from 'preact';
import type { Card } from '../../cards/card.ts';
import { CardRow } from '../../cards/ui/card-face.tsx';

/** This must match the last three cards in the picture. */
export const PICTURED_PICK = 'RBR';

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
