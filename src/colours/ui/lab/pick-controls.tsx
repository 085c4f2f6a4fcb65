import type { VNode } from 'preact';
import { formatPercent } from '../../../shared/figures.ts';
import { capitalise } from '../../../shared/words.ts';
import { FACES } from '../../faces.ts';
import { changeLab, type LabState } from '../../links/lab.ts';
import { otherSide, SIDES, type Side } from '../../match-up.ts';
import { decimalOf } from '../../odds/fraction.ts';
import { isRace } from '../../odds/race.ts';
import { COLOURS, coloursOf, LONGEST_RUN, opposite, type Run } from '../../sequence.ts';
import { Chip } from '../chips.tsx';
import { LabLink, type LabProps, type RaceProps } from './lab-link.tsx';
import { formatChance } from './wording.tsx';

const NAMES = { user: 'Your pick', computer: 'Reply' } as const;
const FACE_OPTIONS = [
  ['colours', 'Red, black'],
  ['coins', 'Heads, tails'],
] as const;

export function FaceSwitch(props: LabProps): VNode {
  return (
    <nav class="lab-switch" aria-label="Sides of the coin">
      {FACE_OPTIONS.map(([faces, label]) => (
        <LabLink key={faces} {...props} to={{ faces }} aria-current={faces === props.lab.faces}>
          {label}
        </LabLink>
      ))}
    </nav>
  );
}

/** The picks and the coin. The bar stays in view, so that any figure can be watched as they change. */
export function PickBar(props: RaceProps): VNode {
  return (
    <div class="pick-bar">
      {SIDES.map((side) => (
        <PickEditor key={side} side={side} {...props} />
      ))}
      <CoinSlider {...props} />
    </div>
  );
}

function PickEditor({ side, pair, ...props }: RaceProps & { readonly side: Side }): VNode {
  const { lab } = props;
  const [run, other] = [pair[side], otherSide(side)];
  // Two equal picks are no race, so an edit that would make them equal swaps them.
  const edit = (after: string): Partial<LabState> =>
    after === run ? {} : { [side]: after as Run, ...(after === lab[other] && { [other]: run }) };
  const added = COLOURS.find((toss) => isRace({ ...pair, [side]: run + toss })) ?? 'R';
  // The "Use best" link disappears when it is pressed, so the focus moves to the reply.
  function takeBest(next: LabState): void {
    document.querySelector<HTMLElement>('.pick-bar .computer .flip')?.focus();
    props.onChange(next);
  }
  return (
    <nav class={side} aria-label={NAMES[side]}>
      <p>
        <span>{lab[side] ? NAMES[side] : 'Best reply'}</span>
        {side === 'computer' && lab.computer && (
          <LabLink lab={lab} onChange={takeBest} to={{ computer: undefined }}>
            Use best
          </LabLink>
        )}
        <LabLink
          {...props}
          to={edit(run.slice(0, -1) || run)}
          class="resize"
          aria-label="Remove a toss"
          aria-disabled={run.length === 1}
        >
          −
        </LabLink>
        <LabLink
          {...props}
          to={edit((run + added).slice(0, LONGEST_RUN))}
          class="resize"
          aria-label="Add a toss"
          aria-disabled={run.length === LONGEST_RUN}
        >
          +
        </LabLink>
      </p>
      {coloursOf(run).map((colour, place) => (
        <LabLink
          key={place}
          {...props}
          to={edit(run.slice(0, place) + opposite(colour) + run.slice(place + 1))}
          class="flip"
          aria-label={`Toss ${place + 1}: ${FACES[lab.faces][colour].word}. Flip it`}
        >
          <Chip colour={colour} faces={lab.faces} />
        </LabLink>
      ))}
    </nav>
  );
}

/** Sliding keeps the reply as it is, even a best one, so that the slider moves along one curve. */
function CoinSlider({ pair, ...props }: RaceProps): VNode {
  const { heads, computer, faces } = pair;
  const chance = 100n % heads[1] === 0n ? formatPercent(decimalOf(heads), 0) : formatChance(heads);
  return (
    <label class="coin-slider">
      <span>{capitalise(FACES[faces].R.word)}</span>
      <b>{chance}</b>
      <input
        type="range"
        class="scripted"
        min="1"
        max="99"
        value={Math.round(100 * decimalOf(heads))}
        aria-valuetext={chance}
        autocomplete="off"
        onInput={({ currentTarget }) =>
          props.onChange(
            changeLab(props.lab, { computer, heads: String(currentTarget.valueAsNumber / 100) }),
          )
        }
      />
    </label>
  );
}
