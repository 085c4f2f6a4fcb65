import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { tryParse } from '../../../shared/bad-input.ts';
import { isReturn, pageQuery, updateQuery } from '../../../shared/ui/browser.ts';
import { type Problem, ProblemNote, problemIn } from '../../../shared/ui/problem.tsx';
import { Switch } from '../../../shared/ui/setting.tsx';
import { readStored, writeStored } from '../../../shared/ui/storage.ts';
import { TextField } from '../../../shared/ui/text-field.tsx';
import {
  DEFAULT_DRAFT,
  type ExperimentDraft,
  formatDraft,
  parseDraft,
} from '../../odds/experiment-draft.ts';
import { SCORING_OPTIONS } from '../options.ts';
import { ExperimentResults } from './experiment-results.tsx';
import { DEFAULT_SELECTION, formatSelection, parseSelection } from './selection.ts';
import { type ExperimentRun, useExperiment } from './use-experiment.ts';

const FIELDS = [
  { name: 'user', label: 'Your pick', hint: '3 to 5, as RBR or HTH' },
  { name: 'computer', label: 'The reply', hint: 'A sequence, or best' },
  { name: 'games', label: 'Games', hint: '10 to 100,000' },
  { name: 'seed', label: 'Seed', hint: 'Up to 100 characters' },
] as const;

const KEY = 'experiment';

interface SavedExperiment {
  readonly draft: ExperimentDraft;
  readonly run: ExperimentRun;
}

const NO_WORKER = { message: 'The experiment could not start. Check your connection and reload.' };

export function ExperimentForm({ workerUrl }: { readonly workerUrl: string }): VNode {
  const [draft, setDraft] = useState(DEFAULT_DRAFT);
  const [problem, setProblem] = useState<Problem>();
  const runner = useExperiment(workerUrl);

  /** The fields of the experiment that was started, which later typing does not change. */
  const [started, setStarted] = useState(DEFAULT_DRAFT);

  function updateLink(running: ExperimentDraft): void {
    setStarted(running);
    // Without `square` in the address, a reload would give the table the experiment's picks.
    const table = tryParse(() => parseSelection(pageQuery())) ?? DEFAULT_SELECTION;
    updateQuery({ ...formatSelection(table), ...running }, '#experiment');
  }

  function start(wanted: ExperimentDraft): void {
    setProblem(
      problemIn(() => {
        const experiment = parseDraft(wanted);
        updateLink(formatDraft(experiment, wanted));
        runner.start(experiment);
      }),
    );
  }

  /** The link's count becomes the number of games played, so that it repeats what is shown. */
  function cancel(): void {
    runner.cancel();
    updateLink({ ...started, games: runner.run?.played ? String(runner.run.played) : '' });
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    start(draft);
  }

  useEffect(() => {
    const query = pageQuery();
    const given = [...query].filter(
      ([name, value]) => Object.hasOwn(DEFAULT_DRAFT, name) && value !== '',
    );
    const linked = { ...DEFAULT_DRAFT, ...Object.fromEntries(given) };
    setDraft(linked);
    if (!query.get('games')) return;
    const saved = readStored(KEY, 'sessionStorage') as SavedExperiment | null;
    if (!saved || !isReturn() || JSON.stringify(saved.draft) !== JSON.stringify(linked))
      return start(linked);
    setStarted(linked);
    runner.restore(saved.run);
  }, []);

  // Save the results, so that going Back from one of the games does not play them all again.
  useEffect(() => {
    const { run, playing } = runner;
    if (!run || playing !== 'idle') return;
    // Spreading the defaults first puts the keys in the order that they are compared in above.
    const saved: SavedExperiment = { draft: { ...DEFAULT_DRAFT, ...started }, run };
    writeStored(KEY, saved, 'sessionStorage');
  }, [runner.run, runner.playing, started]);

  return (
    <div class="stack scripted">
      <form class="panel stack" onSubmit={onSubmit}>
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
      {runner.run && <ExperimentResults run={runner.run} draft={started} runner={runner} />}
    </div>
  );
}
