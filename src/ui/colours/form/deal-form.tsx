import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Picked } from '../../../colours/match-up.ts';
import type { GameReport } from '../../../colours/report.ts';
import { pageQuery, useHydrated } from '../../site/browser.ts';
import { fetchJson } from '../../site/client.ts';
import { type Problem, ProblemNote } from '../../site/problem.tsx';
import { useAction } from '../../site/use-action.ts';
import { justDealt } from '../own-games.ts';
import { countGames, Tally } from '../tally.tsx';
import { clashOf, type FormChoices, fieldsOf, linkProblem, pickedOn } from './choices.ts';
import { ColourPicker } from './colour-picker.tsx';
import { MoreOptions } from './more-options.tsx';
import { OpponentPicker } from './opponent-picker.tsx';
import { useChoices } from './use-choices.ts';

/** What the server filled the form in with, from a link or from a post that it refused. */
export interface Preset {
  readonly choices: FormChoices;
  readonly problem?: Problem | undefined;
}

interface Props {
  readonly preset?: Preset | undefined;
  readonly onDealt?: (game: GameReport, picked: Picked) => Promise<void>;
}

const FOLDED_FIELDS = ['seed', 'computer', 'deck', 'scoring', 'colour4', 'colour5'];

export function DealForm({ preset, onDealt }: Props): VNode {
  const form = useRef<HTMLFormElement>(null);
  const [choices, setChoices] = useChoices(form, preset?.choices);
  const { isBusy, problem, setProblem, run } = useAction(undefined, preset?.problem);
  const [open, setOpen] = useState(FOLDED_FIELDS.includes(problem?.field ?? ''));
  const hydrated = useHydrated();

  useLayoutEffect(() => {
    if (!preset) showProblem(linkProblem(pageQuery()));
  }, [preset]);

  function showProblem(found: Problem | undefined): void {
    setProblem(found);
    if (FOLDED_FIELDS.includes(found?.field ?? '')) setOpen(true);
  }

  function change(changed: Partial<FormChoices>): void {
    setChoices(changed);
    setProblem(undefined);
  }

  /** Ten games are a page of their own, so that post is left to the browser. */
  function submit(event: SubmitEvent): void {
    const clash = clashOf(choices);
    setProblem(clash);
    if (!clash && event.submitter?.hasAttribute('formaction')) return;
    event.preventDefault();
    if (!clash) void deal();
  }

  function deal(): Promise<boolean> {
    return run(
      () => fetchJson<GameReport>('/api/play', fieldsOf(choices)),
      async (answer) => {
        if (!answer.ok) return showProblem(answer.problem);
        countGames([answer.value]);
        await onDealt?.(answer.value, pickedOn(choices));
      },
    );
  }

  return (
    <form
      ref={form}
      class="panel stack arriving"
      method="post"
      action="/api/play"
      onSubmit={submit}
    >
      <h2>Pick your colours</h2>
      <div class="pickers" key={choices.colours.length}>
        {choices.colours.map((colour, place) => (
          <ColourPicker
            key={place}
            place={place}
            colour={colour}
            isOptional={!hydrated && place >= 3}
            onPick={(picked) => change({ colours: choices.colours.with(place, picked) })}
          />
        ))}
      </div>
      <OpponentPicker choices={choices} onChange={change} />
      <ProblemNote problem={problem} onRetry={deal} />
      <p class="deal-buttons">
        <button type="submit" class="primary big" aria-disabled={isBusy}>
          {isBusy ? 'Dealing…' : 'Deal'}
        </button>
        <button type="submit" formaction={`/ten${justDealt(pickedOn(choices))}`}>
          Play ten
        </button>
      </p>
      <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          More options <span class="hint">{summarise(choices)}</span>
        </summary>
        <MoreOptions
          choices={choices}
          onChange={change}
          faulty={problem?.field}
          onProblem={showProblem}
        />
      </details>
      <Tally />
    </form>
  );
}

/** What is set among the folded options, so that a link's seed is no surprise. */
function summarise({ seed, deck, scoring }: FormChoices): string {
  const set = [
    deck.trim() ? 'a real pack' : seed.trim() && `seed “${seed.trim()}”`,
    scoring === 'cards' && 'by cards',
  ];
  return set.filter(Boolean).join(', ');
}
