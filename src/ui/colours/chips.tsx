import type { VNode } from 'preact';
import {
  type Colour,
  coloursOf,
  formatSequence,
  nameColour,
  type Sequence,
} from '../../colours/sequence.ts';
import { classes } from '../site/classes.ts';

/** A colour is told by its letter and its shape as well: red is round, and black is square. */
export function Chip({ colour, dim }: { readonly colour: Colour; readonly dim?: boolean }): VNode {
  return (
    <span class={classes('chip', nameColour(colour), dim && 'dim')} aria-hidden="true">
      {colour}
    </span>
  );
}

interface Props {
  readonly sequence: Sequence;
  /** How many colours are matched so far; the rest are dimmed. */
  readonly lit?: number;
}

export function Chips({ sequence, lit = sequence.length }: Props): VNode {
  return (
    <span class="chips" role="img" aria-label={formatSequence(sequence)}>
      {coloursOf(sequence).map((colour, index) => (
        <Chip key={index} colour={colour} dim={index >= lit} />
      ))}
    </span>
  );
}
