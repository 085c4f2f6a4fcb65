import type { VNode } from 'preact';
import { SEED_LIMIT } from '../../cards/seed.ts';
import { publicLink, useHydrated } from '../site/browser.ts';
import { Switch } from '../site/setting.tsx';
import { ShareLink } from '../site/share-link.tsx';
import { TextField } from '../site/text-field.tsx';
import { type FormChoices, readSequence, withLength } from './choices.ts';
import { ColourPicker } from './colour-picker.tsx';
import { type ChoiceProps, openingPick } from './opponent-picker.tsx';
import { LENGTH_OPTIONS, SCORING_OPTIONS } from './wording.ts';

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
    hint: 'All 52 cards, top card first: QD JH 10S …',
    rows: 3,
  },
] as const;

export function MoreOptions({
  choices,
  onChange,
  faulty,
}: ChoiceProps & { readonly faulty: string | undefined }): VNode {
  const hydrated = useHydrated();
  function setLength(length: number): void {
    const colours = withLength(choices.colours, length);
    const rival = readSequence(choices.computer);
    onChange(
      rival && rival.length !== length ? { colours, computer: openingPick(colours) } : { colours },
    );
  }

  return (
    <div class="stack">
      <div class="row">
        {hydrated ? (
          <Switch
            label="Colours"
            name="length"
            options={LENGTH_OPTIONS}
            value={choices.colours.length}
            onChange={setLength}
          />
        ) : (
          <div class="pickers">
            {[3, 4].map((place) => (
              <ColourPicker key={place} place={place} colour={choices.colours[place]} />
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
          invalid={faulty === field.name}
          onInput={(text) => onChange({ [field.name]: text })}
        />
      ))}
      {hydrated && (
        <ShareLink label="Link to this form, to set a class one deal" url={formLink(choices)} />
      )}
    </div>
  );
}

/** Everything but the pick, which is for whoever opens the link to make. */
function formLink({ seed, computer, opponent, scoring, deck, colours }: FormChoices): string {
  return publicLink('/', {
    seed,
    computer: computer.trim() || (opponent === 'best' ? opponent : ''),
    scoring: scoring === 'cards' ? scoring : '',
    length: colours.length > 3 && !computer.trim() ? String(colours.length) : '',
    deck,
  });
}
