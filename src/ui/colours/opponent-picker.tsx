import type { VNode } from 'preact';
import { allSequences, type Sequence } from '../../colours/sequence.ts';
import { at } from '../../util/lists.ts';
import { classes } from '../site/classes.ts';
import { Chips } from './chips.tsx';
import { type FormChoices, readSequence } from './choices.ts';

export interface ChoiceProps {
  readonly choices: FormChoices;
  readonly onChange: (change: Partial<FormChoices>) => void;
}

const OPTIONS = [
  { kind: 'random', label: 'Picks at random', note: 'Any sequence but yours.' },
  { kind: 'best', label: 'Plays the best reply', note: 'It sees your pick first. Good luck.' },
  { kind: 'first', label: 'Goes first', note: 'It has named its own sequence.' },
] as const;

export function OpponentPicker({ choices, onChange }: ChoiceProps): VNode {
  const current = choices.computer.trim() ? 'first' : choices.opponent;
  const rival = readSequence(choices.computer);
  const choose = (kind: typeof current): void =>
    onChange(
      kind === 'first'
        ? { computer: openingPick(choices.colours) }
        : { opponent: kind, computer: '' },
    );

  return (
    <fieldset class="switch wide">
      <legend>The computer</legend>
      <div>
        {OPTIONS.map(({ kind, label }) => (
          <label key={kind} class={classes(kind === 'first' && 'scripted')}>
            <input
              type="radio"
              name="opponent"
              value={kind === 'first' ? '' : kind}
              checked={kind === current}
              onChange={() => choose(kind)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
      <p class="hint line scripted" role="status">
        {rival ? (
          <>
            It plays <Chips sequence={rival} /> and you reply.
          </>
        ) : (
          OPTIONS.find(({ kind }) => kind === current)?.note
        )}
      </p>
    </fieldset>
  );
}

/** Any sequence of the pick's length but the pick itself. The permalink records it, so it needs no seed. */
export function openingPick(colours: FormChoices['colours']): Sequence {
  const others = allSequences(colours.length).filter((each) => each !== colours.join(''));
  return at(others, at(crypto.getRandomValues(new Uint32Array(1)), 0) % others.length);
}
