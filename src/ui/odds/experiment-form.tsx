import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  type Draft,
  FIRST_DRAFT,
  formatDraft,
  parseDraft,
} from '../../colours/odds/experiment-draft.ts';
import { SCORING_OPTIONS } from '../colours/wording.ts';
import { pageQuery, updateQuery } from '../site/browser.ts';
import { type Problem, ProblemNote, problemIn } from '../site/problem.tsx';
import { Switch } from '../site/setting.tsx';
import { TextField } from '../site/text-field.tsx';
import { Results } from './results.tsx';
import { useLab } from './use-lab.ts';

const FIELDS = [
  { name: 'user', label: 'Your pick', hint: '3 to 5 colours' },
  { name: 'computer', label: 'The reply', hint: 'A sequence, or best' },
  { name: 'games', label: 'Games', hint: '10 to 100,000' },
  { name: 'seed', label: 'Seed', hint: 'Up to 100 characters' },
] as const;

const NO_WORKER = { message: 'The experiment could not start. Check your connection and reload.' };

export function ExperimentForm({ workerUrl }: { readonly workerUrl: string }): VNode {
  const [draft, setDraft] = useState(FIRST_DRAFT);
  const [problem, setProblem] = useState<Problem>();
  const lab = useLab(workerUrl);

  /** The experiment that was started, in its clean spelling. */
  const [started, setStarted] = useState(FIRST_DRAFT);

  function note(running: Draft): void {
    setStarted(running);
    updateQuery(running, '#experiment');
  }

  function start(wanted: Draft): void {
    setProblem(
      problemIn(() => {
        const experiment = parseDraft(wanted);
        note(formatDraft(experiment, wanted));
        lab.start(experiment);
      }),
    );
  }

  /**
   * Stops the run, and changes the link's count to the games played, so that it repeats what is
   * shown.
   */
  function cancel(): void {
    lab.cancel();
    note({ ...started, games: lab.run?.played ? String(lab.run.played) : '' });
  }

  function submit(event: Event): void {
    event.preventDefault();
    start(draft);
  }

  useEffect(() => {
    const query = pageQuery();
    const given = [...query].filter(
      ([name, value]) => Object.hasOwn(FIRST_DRAFT, name) && value !== '',
    );
    const linked = { ...FIRST_DRAFT, ...Object.fromEntries(given) };
    setDraft(linked);
    if (query.get('games')) start(linked);
  }, []);

  return (
    <div class="stack scripted">
      <form class="panel stack" onSubmit={submit}>
        <div class="row top">
          {FIELDS.map((field) => (
            <TextField
              key={field.name}
              {...field}
              value={draft[field.name]}
              invalid={problem?.field === field.name}
              onInput={(text) => setDraft({ ...draft, [field.name]: text })}
            />
          ))}
          <Switch
            label="Score by"
            name="scoring"
            options={SCORING_OPTIONS}
            value={draft.scoring.trim().toLowerCase()}
            onChange={(scoring) => setDraft({ ...draft, scoring })}
          />
        </div>
        <ProblemNote problem={problem ?? (lab.playing === 'failed' ? NO_WORKER : undefined)} />
        <p class="actions">
          <button type="submit" class="primary">
            Play the games
          </button>
          {lab.playing === 'busy' && (
            <button type="button" onClick={cancel}>
              Cancel
            </button>
          )}
        </p>
      </form>
      {lab.run && <Results run={lab.run} draft={started} lab={lab} />}
    </div>
  );
}
