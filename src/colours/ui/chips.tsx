import type { VNode } from 'preact';
import { classNames } from '../../shared/ui/class-names.ts';
import { FACES, type Faces, formatWords } from '../faces.ts';
import { type Colour, nameColour } from '../sequence.ts';

/** A chip never relies on colour alone: it has a letter, and red is round while black is square. */
export function Chip({
  colour,
  dim,
  faces = 'colours',
}: {
  readonly colour: Colour;
  readonly dim?: boolean;
  readonly faces?: Faces;
}): VNode {
  return (
    <span
      class={classNames('chip notranslate', nameColour(colour), dim && 'dim')}
      aria-hidden="true"
    >
      {FACES[faces][colour].letter}
    </span>
  );
}

interface Props {
  /** Any run of `R` and `B`. */
  readonly sequence: string;
  /** How many colours are matched so far; the rest are dimmed. */
  readonly lit?: number;
  readonly faces?: Faces;
  /** The label for screen readers. The default is English. */
  readonly label?: string | undefined;
}

export function Chips({ sequence, lit = sequence.length, faces = 'colours', label }: Props): VNode {
  return (
    <span class="chips" role="img" aria-label={label ?? formatWords(sequence, faces)}>
      {([...sequence] as Colour[]).map((colour, index) => (
        <Chip key={index} colour={colour} dim={index >= lit} faces={faces} />
      ))}
    </span>
  );
}
