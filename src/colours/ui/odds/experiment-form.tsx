import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { unlessBad } from '../../../shared/bad-input.ts';
import { isReturn, pageQuery, updateQuery } from '../../../shared/ui/browser.ts';
import { type Problem, ProblemNote, problemIn } from '../../../shared/ui/problem.tsx';
import { recall, remember } from '../../../shared/ui/remember.ts';
import { Switch } from '../../../shared/ui/setting.tsx';
import { TextField } from '../../../shared/ui/text-field.tsx';
import { type Draft, FIRST_DRAFT, formatDraft, parseDraft } from '../../odds/experiment-draft.ts';
import { SCORING_OPTIONS } from '../options.ts';
import { FIRST_QUESTION, formatQuestion, parseQuestion } from './question.ts';
import { Results } from './results.tsx';
import { type Run, useExperiment } from './use-experiment.ts';

const FIELDS = [
  { name: 'user', label: 'Your pick', hint: '3 to 5, as RBR or HTH' },
  { name: 'computer', label: 'The reply', hint: 'A sequence, or best' },
  { name: 'games', label: 'Games', hint: '10 to 100,000' },
  { name: 'seed', label: 'Seed', hint: 'Up to 100 characters' },
] as const;

const KEY = 'experiment';

interface Kept {
  readonly draft: Draft;
  readonly run: Run;
}

const NO_WORKER = { message: 'The experiment could not start. Check your connection and reload.' };

export function ExperimentForm({ workerUrl }: { readonly workerUrl: string }): VNode {
  const [draft, setDraft] = useState(FIRST_DRAFT);
  const [problem, setProblem] = useState<Problem>();
  const runner = useExperiment(workerUrl);

  /** The experiment that was started, in its clean spelling. */
  const [started, setStarted] = useState(FIRST_DRAFT);

  function note(running: Draft): void {
    setStarted(running);
    // With no square in the address, the table would take the experiment's picks on a reload.
    const table = unlessBad(() => parseQuestion(pageQuery())) ?? FIRST_QUESTION;
    updateQuery({ ...formatQuestion(table), ...running }, '#experiment');
  }

  function start(wanted: Draft): void {
    setProblem(
      problemIn(() => {
        const experiment = parseDraft(wanted);
        note(formatDraft(experiment, wanted));
        runner.start(experiment);
      }),
    );
  }

  /**
   * Stops the run, and changes the link's count to the games played, so that it repeats what is
   * shown.
   */
  function cancel(): void {
    runner.cancel();
    note({ ...started, games: runner.run?.played ? String(runner.run.played) : '' });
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
    if (!query.get('games')) return;
    const kept = recall(KEY, 'sessionStorage') as Kept | null;
    if (!kept || !isReturn() || JSON.stringify(kept.draft) !== JSON.stringify(linked))
      return start(linked);
    setStarted(linked);
    runner.restore(kept.run);
  }, []);

  // Back from one of its games finds the results, and does not play them all again.
  useEffect(() => {
    const { run, playing } = runner;
    if (!run || playing !== 'idle') return;
    // Spreading the defaults first puts the keys in the order that they are compared in above.
    const saved: Kept = { draft: { ...FIRST_DRAFT, ...started }, run };
    remember(KEY, saved, 'sessionStorage');
  }, [runner.run, runner.playing, started]);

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
        <ProblemNote problem={problem ?? (runner.playing === 'failed' ? NO_WORKER : undefined)} />
        <p class="actions">
          <button type="submit" class="primary">
            Play the games
          </button>
          {runner.playing === 'busy' && (
            <button type="button" onClick={cancel}>
              Cancel
            </button>
          )}
        </p>
      </form>
      {runner.run && <Results run={runner.run} draft={started} runner={runner} />}
    </div>
  );
}
