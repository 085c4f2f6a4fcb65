import type { VNode } from 'preact';
import { FACES } from '../../faces.ts';
import type { Lab } from '../../links/lab.ts';
import { otherSide, type Picks, SIDES, type Side } from '../../match-up.ts';
import { coloursOf, LENGTHS, opposite, resize, type Sequence, toSequence } from '../../sequence.ts';
import { Chip } from '../chips.tsx';
import { type Bench, Go } from './go.tsx';

const NAMES = { user: 'Your pick', computer: 'The reply' } as const;
const FACE_OPTIONS = [
  ['colours', 'Red, black'],
  ['coins', 'Heads, tails'],
] as const;

export function Options(bench: Bench): VNode {
  const { user, faces } = bench.lab;
  const atLength = (length: number): Partial<Lab> =>
    length === user.length ? {} : { user: resize(user, length), computer: undefined };
  return (
    <div class="row lab-options">
      <nav aria-label="Length of a pick">
        {LENGTHS.map((length) => (
          <Go key={length} {...bench} to={atLength(length)} aria-current={length === user.length}>
            {length}
            <span class="unseen"> tosses</span>
          </Go>
        ))}
      </nav>
      <nav aria-label="Sides of the coin">
        {FACE_OPTIONS.map(([option, label]) => (
          <Go key={option} {...bench} to={{ faces: option }} aria-current={option === faces}>
            {label}
          </Go>
        ))}
      </nav>
    </div>
  );
}

/** Both picks, which stay in view. A tap on a coin turns it over. */
export function PickBar({ picks, ...bench }: Bench & { readonly picks: Picks }): VNode {
  const { lab } = bench;
  // "Use best" goes once it is pressed, so it hands the focus to the reply that it brings.
  function takeBest(next: Lab): void {
    document.querySelector<HTMLElement>('.pick-bar .computer .flip')?.focus();
    bench.onChange(next);
  }
  return (
    <div class="pick-bar">
      {SIDES.map((side) => (
        <nav key={side} class={side} aria-label={NAMES[side]}>
          <p>
            {side === 'computer' && !lab.computer ? 'The best reply' : NAMES[side]}
            {side === 'user' && <span class="hint"> Tap to flip</span>}
            {side === 'computer' && lab.computer && (
              <Go lab={lab} onChange={takeBest} to={{ computer: undefined }}>
                Use best
              </Go>
            )}
          </p>
          {coloursOf(picks[side]).map((colour, place) => (
            <Go
              key={place}
              {...bench}
              to={flipped(lab, side, picks[side], place)}
              class="flip"
              aria-label={`Toss ${place + 1}: ${FACES[lab.faces][colour].word}. Flip it`}
            >
              <Chip colour={colour} faces={lab.faces} />
            </Go>
          ))}
        </nav>
      ))}
    </div>
  );
}

/** The picks must differ, so a flip that would make them equal swaps them. */
function flipped(lab: Lab, side: Side, before: Sequence, place: number): Partial<Lab> {
  const after = toSequence(
    coloursOf(before).map((colour, index) => (index === place ? opposite(colour) : colour)),
  );
  return { [side]: after, ...(after === lab[otherSide(side)] && { [otherSide(side)]: before }) };
}
