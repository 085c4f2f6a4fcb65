import type { VNode } from 'preact';
import { classNames } from '../../../shared/ui/class-names.ts';
import type { PickMethod } from '../../match-up.ts';
import { Chips } from '../chips.tsx';
import { chosenMethod, type FormChoices, readSequence, suggestPick } from './choices.ts';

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
  const method = chosenMethod(choices);
  const rival = readSequence(choices.computer);
  const choose = (kind: PickMethod): void =>
    onChange(
      kind === 'named'
        ? { computer: suggestPick(choices.colours) }
        : { opponent: kind, computer: '' },
    );

  return (
    <fieldset class="switch wide">
      <legend>The computer</legend>
      <div>
        {OPTIONS.map(({ kind, label }) => (
          // Without JavaScript only the box under More options can name a sequence, or stop doing so.
          <label
            key={kind}
            class={classNames((kind === 'named') !== (method === 'named') && 'scripted')}
          >
            <input
              type="radio"
              name="opponent"
              value={kind === 'named' ? '' : kind}
              checked={kind === method}
              onChange={() => choose(kind)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
      <p class={classNames('hint line', !rival && 'scripted')} role="status">
        {rival ? (
          <>
            It plays <Chips sequence={rival} /> and you reply.
          </>
        ) : (
          OPTIONS.find(({ kind }) => kind === method)?.note
        )}
      </p>
    </fieldset>
  );
}
