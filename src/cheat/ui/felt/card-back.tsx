import type { VNode } from 'preact';

/** The back of a card inside a larger drawing, placed by its centre. */
export function CardBack({ transform }: { readonly transform: string }): VNode {
  return <use href="#back" transform={`${transform} translate(-30 -42)`} />;
}
