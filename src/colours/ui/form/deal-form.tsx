import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { pageQuery, useHydrated } from '../../../shared/ui/browser.ts';
import { fetchJson } from '../../../shared/ui/client.ts';
import { type Problem, ProblemNote } from '../../../shared/ui/problem.tsx';
import { useAction } from '../../../shared/ui/use-action.ts';
import { formatDealt } from '../../links/dealt.ts';
import type { PickMethod } from '../../match-up.ts';
import type { GameReport } from '../../report.ts';
import { countGames, Tally } from '../tally.tsx';
import { chosenMethod, clashProblem, type FormChoices, fieldsOf, linkProblem } from './choices.ts';
import { ColourPicker } from './colour-picker.tsx';
import { MoreOptions } from './more-options.tsx';
import { OpponentPicker } from './opponent-picker.tsx';
import { Rules } from './rules.tsx';
import { useChoices } from './use-choices.ts';

/** The form's initial state, which the server takes from a link or from a post that it refused. */
export interface FormPreset {
  readonly choices: FormChoices;
  readonly problem?: Problem | undefined;
}

interface Props {
  readonly preset?: FormPreset | undefined;
  readonly onDealt?: (game: GameReport, method: PickMethod) => Promise<void>;
}

const FOLDED_FIELDS = ['seed', 'computer', 'deck', 'scoring', 'colour4', 'colour5'];

export function DealForm({ preset, onDealt }: Props): VNode {
  const form = useRef<HTMLFormElement>(null);
  const [choices, setChoices] = useChoices(form, preset?.choices);
  const { isBusy, problem, setProblem, run, retry } = useAction(undefined, preset?.problem);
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

  /**
   * Makes a click handler, because a sandboxed frame may block the submit event. Enter still works,
   * as it clicks the first button.
   */
  function postOnClick<T>(path: string, onSuccess: (value: T) => unknown): (event: Event) => void {
    return (event) => {
      event.preventDefault();
      const clash = clashProblem(choices);
      setProblem(clash);
      if (clash) return;
      void run(
        () => fetchJson<T>(path, fieldsOf(choices)),
        (result) => (result.ok ? onSuccess(result.value) : showProblem(result.problem)),
      );
    };
  }
  const deal = postOnClick('/api/play', (game: GameReport) => {
    countGames([game]);
    return onDealt?.(game, chosenMethod(choices));
  });
  const playTen = postOnClick('/ten', ({ link }: { link: string }) =>
    location.assign(link + formatDealt(chosenMethod(choices))),
  );

  return (
    <>
      <form ref={form} class="panel stack arriving" method="post" action="/api/play">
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
        <ProblemNote problem={problem} onRetry={retry} />
        <p class="deal-buttons">
          <button type="submit" class="primary big" aria-disabled={isBusy} onClick={deal}>
            {isBusy ? 'Dealing…' : 'Deal'}
          </button>
          <button type="submit" formaction="/ten" onClick={playTen}>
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
            invalidField={problem?.field}
            onProblem={showProblem}
          />
        </details>
        <Tally />
      </form>
      <Rules length={choices.colours.length} scoring={choices.scoring} />
    </>
  );
}

/** Summarises the folded options, so that a seed or a pack from a link is not overlooked. */
function summarise({ seed, deck, scoring }: FormChoices): string {
  const set = [
    deck.trim() ? 'a real pack' : seed.trim() && `seed “${seed.trim()}”`,
    scoring === 'cards' && 'by cards',
  ];
  return set.filter(Boolean).join(', ');
}
