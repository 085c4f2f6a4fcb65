import type { VNode } from 'preact';
import { CardRow } from '../../../cards/ui/card-face.tsx';
import { Portrait } from '../face.tsx';

export function Teaser(): VNode {
  return (
    <figure class="felt teaser">
      <div class="speaker">
        <Portrait player={{ name: 'Fox', human: false }} mood="speaking" />
        <p class="bubble">Three sevens. Would I lie?</p>
      </div>
      <CardRow cards={['7H', '7S', null]} />
      <figcaption>Lay cards face down, and say what they are.</figcaption>
    </figure>
  );
}
