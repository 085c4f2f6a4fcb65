import type { VNode } from 'preact';
import { FACES } from '../../faces.ts';
import type { LabState } from '../../links/lab.ts';
import { otherSide, type Picks, SIDES, type Side } from '../../match-up.ts';
import { coloursOf, LENGTHS, opposite, resize, type Sequence, toSequence } from '../../sequence.ts';
import { Chip } from '../chips.tsx';
import { LabLink, type LabProps } from './lab-link.tsx';

const NAMES = { user: 'Your pick', computer: 'The reply' } as const;
const FACE_OPTIONS = [
  ['colours', 'Red, black'],
  ['coins', 'Heads, tails'],
] as const;

export function LabOptions(props: LabProps): VNode {
  const { user, faces } = props.lab;
  const atLength = (length: number): Partial<LabState> =>
    length === user.length ? {} : { user: resize(user, length), computer: undefined };
  return (
    <div class="row lab-options">
      <nav aria-label="Length of a pick">
        {LENGTHS.map((length) => (
          <LabLink
            key={length}
            {...props}
            to={atLength(length)}
            aria-current={length === user.length}
          >
            {length}
            <span class="unseen"> tosses</span>
          </LabLink>
        ))}
      </nav>
      <nav aria-label="Sides of the coin">
        {FACE_OPTIONS.map(([option, label]) => (
          <LabLink key={option} {...props} to={{ faces: option }} aria-current={option === faces}>
            {label}
          </LabLink>
        ))}
      </nav>
    </div>
  );
}

export function PickBar({ picks, ...props }: LabProps & { readonly picks: Picks }): VNode {
  const { lab } = props;
  // The "Use best" link disappears when it is pressed, so the focus moves to the reply.
  function takeBest(next: LabState): void {
    document.querySelector<HTMLElement>('.pick-bar .computer .flip')?.focus();
    props.onChange(next);
  }
  return (
    <div class="pick-bar">
      {SIDES.map((side) => (
        <nav key={side} class={side} aria-label={NAMES[side]}>
          <p>
            {side === 'computer' && !lab.computer ? 'The best reply' : NAMES[side]}
            {side === 'user' && <span class="hint"> Tap to flip</span>}
            {side === 'computer' && lab.computer && (
              <LabLink lab={lab} onChange={takeBest} to={{ computer: undefined }}>
                Use best
              </LabLink>
            )}
          </p>
          {coloursOf(picks[side]).map((colour, place) => (
            <LabLink
              key={place}
              {...props}
              to={flipped(lab, side, picks[side], place)}
              class="flip"
              aria-label={`Toss ${place + 1}: ${FACES[lab.faces][colour].word}. Flip it`}
            >
              <Chip colour={colour} faces={lab.faces} />
            </LabLink>
          ))}
        </nav>
      ))}
    </div>
  );
}

/** The picks must differ, so a flip that would make them equal swaps them. */
function flipped(lab: LabState, side: Side, before: Sequence, place: number): Partial<LabState> {
  const after = toSequence(
    coloursOf(before).map((colour, index) => (index === place ? opposite(colour) : colour)),
  );
  return { [side]: after, ...(after === lab[otherSide(side)] && { [otherSide(side)]: before }) };
}
