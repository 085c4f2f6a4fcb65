import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { tryParse } from '../../../shared/bad-input.ts';
import { formatCount, formatPercent } from '../../../shared/figures.ts';
import { parseCount } from '../../../shared/text.ts';
import { publicLink, reveal } from '../../../shared/ui/browser.ts';
import { Downloads } from '../../../shared/ui/charts/downloads.tsx';
import { ProblemNote } from '../../../shared/ui/problem.tsx';
import { ShareLink } from '../../../shared/ui/share-link.tsx';
import { TextField } from '../../../shared/ui/text-field.tsx';
import { formatPermalink } from '../../links/permalink.ts';
import { experimentGame } from '../../odds/experiment.ts';
import type { ExperimentDraft } from '../../odds/experiment-draft.ts';
import { oddsOf } from '../../odds/odds.ts';
import { DataTable } from '../data-table.tsx';
import { formatUserResult, PLAYER_VOICE, titleOf } from '../wording.ts';
import { Plot } from './plot.tsx';
import type { ExperimentRun, ExperimentRunner } from './use-experiment.ts';

const NO_CSV = { message: 'The CSV could not be written. Check your connection and try again.' };
const BAND_NOTE = 'Luck keeps it inside the shaded band about 19 times in 20.';

interface Props {
  readonly run: ExperimentRun;
  readonly draft: ExperimentDraft;
  readonly runner: ExperimentRunner;
}

export function ExperimentResults({ run, draft, runner }: Props): VNode {
  const { experiment, played, counts, curve } = run;
  const exact = oddsOf(experiment).probability;
  const link = `${publicLink('/odds', draft)}#experiment`;
  const isDone = runner.playing !== 'busy';
  const chart = useRef<HTMLElement>(null);
  useEffect(() => reveal(isDone ? null : chart.current), [experiment]);
  const picture = <Plot games={experiment.games} exact={exact.computer} curve={curve} />;
  return (
    <div class="columns even">
      <figure ref={chart}>
        {picture}
        <figcaption class="hint">
          The computer’s win rate in {titleOf(experiment)}. {BAND_NOTE}
          {isDone && (
            <Downloads
              name={`win-rate-${experiment.user}-${experiment.computer}`}
              title={`The computer’s win rate in ${titleOf(experiment)}, by ${experiment.scoring}`}
              note={BAND_NOTE}
              picture={picture}
              rows={() =>
                curve.map(([games, share]) => ({
                  games,
                  computer_share: share,
                  p_computer: exact.computer,
                }))
              }
            />
          )}
        </figcaption>
      </figure>
      <div class="stack">
        <progress max={experiment.games} value={played} aria-label="Games played" />
        <p role="status">
          {isDone && `Played ${formatCount(played)} of ${formatCount(experiment.games)} games.`}
        </p>
        <DataTable
          columns={['Result', 'Games', 'Seen', 'Exact']}
          rows={(['computer', 'user', 'draw'] as const).map((outcome) => [
            PLAYER_VOICE.verdicts[outcome],
            formatCount(counts[outcome]),
            played > 0 && formatPercent(counts[outcome] / played, 2),
            formatPercent(exact[outcome], 2),
          ])}
        />
        {isDone && (
          <>
            <GameOpener run={run} />
            <ShareLink label="Link that repeats this experiment" url={link} />
            <p>
              <button
                type="button"
                onClick={() =>
                  runner.download({ ...experiment, games: played }, new URL(link).origin)
                }
              >
                {runner.writing === 'busy' ? 'Writing the CSV…' : 'Download the results as CSV'}
              </button>
            </p>
            <ProblemNote problem={runner.writing === 'failed' ? NO_CSV : undefined} />
          </>
        )}
      </div>
    </div>
  );
}

function GameOpener({ run }: { readonly run: ExperimentRun }): VNode {
  const [text, setText] = useState('1');
  const number = tryParse(() => parseCount(text, 1, run.played));
  const game = number && experimentGame(run.experiment, number);
  return (
    <div class="row">
      <TextField name="game" label="Look at game" value={text} onInput={setText} />
      <p class="beside">
        {game ? (
          <a href={formatPermalink(game)}>
            Replay game {formatCount(number)}: {formatUserResult(game)}
          </a>
        ) : (
          `Choose a game from 1 to ${formatCount(run.played)}.`
        )}
      </p>
    </div>
  );
}
