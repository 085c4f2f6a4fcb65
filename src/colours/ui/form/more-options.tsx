import type { VNode } from 'preact';
import { SEED_LIMIT } from '../../../cards/seed.ts';
import { useHydrated } from '../../../shared/ui/browser.ts';
import type { Problem } from '../../../shared/ui/problem.tsx';
import { Switch } from '../../../shared/ui/setting.tsx';
import { TextField } from '../../../shared/ui/text-field.tsx';
import { LENGTH_OPTIONS, SCORING_OPTIONS } from '../options.ts';
import { atLength } from './choices.ts';
import { ClassLink } from './class-link.tsx';
import { ColourPicker } from './colour-picker.tsx';
import type { ChoiceProps } from './opponent-picker.tsx';
import { useTranscriptPicks } from './use-transcript-picks.ts';

const TEXT_FIELDS = [
  {
    name: 'seed',
    label: 'Seed',
    hint: `Any text, up to ${SEED_LIMIT} characters. The same seed always gives the same deck.`,
  },
  { name: 'computer', label: 'The computer’s sequence', hint: 'Such as RRB, or red red black.' },
  {
    name: 'deck',
    label: 'A real pack’s order',
    hint: 'All 52 cards, top card first: QD JH 10S … A program’s transcript works too.',
    rows: 3,
  },
] as const;

interface Props extends ChoiceProps {
  readonly invalidField: string | undefined;
  readonly onProblem: (problem: Problem) => void;
}

export function MoreOptions({ choices, onChange, invalidField, onProblem }: Props): VNode {
  const hydrated = useHydrated();
  const [filledIn, fillFrom] = useTranscriptPicks(choices, onChange);

  return (
    <div class="stack">
      <div class="row">
        {hydrated ? (
          <Switch
            label="Colours"
            name="length"
            isLocal
            options={LENGTH_OPTIONS}
            value={choices.colours.length}
            onChange={(length) => onChange(atLength(choices, length))}
          />
        ) : (
          <div class="pickers">
            {[3, 4].slice(choices.colours.length - 3).map((place) => (
              <ColourPicker key={place} place={place} colour={undefined} isOptional />
            ))}
          </div>
        )}
        <Switch
          label="Score by"
          name="scoring"
          options={SCORING_OPTIONS}
          value={choices.scoring}
          onChange={(scoring) => onChange({ scoring })}
        />
      </div>
      {TEXT_FIELDS.map((field) => (
        <TextField
          key={field.name}
          {...field}
          value={choices[field.name]}
          invalid={invalidField === field.name}
          onInput={(text) => {
            onChange({ [field.name]: text });
            if (field.name === 'deck') fillFrom(text);
          }}
        />
      ))}
      <p class="hint" role="status">
        {filledIn}
      </p>
      <ClassLink choices={choices} onChange={onChange} onProblem={onProblem} />
    </div>
  );
}
