import type { VNode } from 'preact';
import { at } from '../../../shared/lists.ts';
import { capitalise } from '../../../shared/words.ts';
import { COLOURS, type Colour, nameColour } from '../../sequence.ts';
import { Chip } from '../chips.tsx';

const ORDINALS = ['First', 'Second', 'Third', 'Fourth', 'Fifth'];

interface Props {
  readonly place: number;
  readonly colour: Colour | undefined;
  /** Adds a "None" option, which is how a pick's length is set without JavaScript. */
  readonly isOptional?: boolean;
  readonly onPick?: (colour: Colour) => void;
  /** Replaces the English labels. */
  readonly words?: Readonly<Record<Colour | 'place', string>>;
}

export function ColourPicker({ place, colour, isOptional, onPick, words }: Props): VNode {
  const name = `colour${place + 1}`;
  return (
    <fieldset class="picker">
      <legend>
        {words?.place ?? at(ORDINALS, place)}
        {!words && <span class="unseen"> colour</span>}
      </legend>
      {COLOURS.map((option) => (
        <label key={option} class={nameColour(option)}>
          <input
            type="radio"
            name={name}
            value={nameColour(option)}
            checked={option === colour}
            onChange={() => onPick?.(option)}
          />
          <span class="choice">
            <Chip colour={option} /> {words?.[option] ?? capitalise(nameColour(option))}
          </span>
        </label>
      ))}
      {isOptional && (
        <label class="unscripted">
          <input type="radio" name={name} value="" checked={!colour} />
          <span class="choice">None</span>
        </label>
      )}
    </fieldset>
  );
}
