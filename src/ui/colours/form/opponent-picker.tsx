import type { VNode } from 'preact';
import { type Picked, pickedBy } from '../../../colours/match-up.ts';
import { allSequences } from '../../../colours/sequence.ts';
import { at } from '../../../util/lists.ts';
import { classes } from '../../site/classes.ts';
import { Chips } from '../chips.tsx';
import { type FormChoices, readSequence } from './choices.ts';

export interface ChoiceProps {
  readonly choices: FormChoices;
  readonly onChange: (change: Partial<FormChoices>) => void;
}

const OPTIONS = [
  { kind: 'random', label: 'Picks at random', note: 'Any sequence but yours.' },
  { kind: 'best', label: 'Plays the best reply', note: 'It sees your pick first. Good luck.' },
  { kind: 'named', label: 'Goes first', note: 'Its sequence, under More options, cannot be read.' },
] as const;

export function OpponentPicker({ choices, onChange }: ChoiceProps): VNode {
  const picked = pickedBy(choices.computer.trim() || choices.opponent);
  const rival = readSequence(choices.computer);
  const choose = (kind: Picked): void =>
    onChange(kind === 'named' ? suggestPick(choices.colours) : { opponent: kind, computer: '' });

  return (
    <fieldset class="switch wide">
      <legend>The computer</legend>
      <div>
        {OPTIONS.map(({ kind, label }) => (
          // Without JavaScript only the box under More options can name a sequence, or stop doing so.
          <label
            key={kind}
            class={classes((kind === 'named') !== (picked === 'named') && 'scripted')}
          >
            <input
              type="radio"
              name="opponent"
              value={kind === 'named' ? '' : kind}
              checked={kind === picked}
              onChange={() => choose(kind)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
      <p class={classes('hint line', !rival && 'scripted')} role="status">
        {rival ? (
          <>
            It plays <Chips sequence={rival} /> and you reply.
          </>
        ) : (
          OPTIONS.find(({ kind }) => kind === picked)?.note
        )}
      </p>
    </fieldset>
  );
}

/** Any sequence of the pick's length but the pick itself. The permalink records it, so it needs no seed. */
export function suggestPick(colours: FormChoices['colours']): Partial<FormChoices> {
  const others = allSequences(colours.length).filter((each) => each !== colours.join(''));
  const computer = at(others, at(crypto.getRandomValues(new Uint32Array(1)), 0) % others.length);
  return { computer, suggested: computer };
}
