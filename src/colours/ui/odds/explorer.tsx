import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  isReturn,
  pageQuery,
  reveal,
  updateQuery,
  useHydrated,
} from '../../../shared/ui/browser.ts';
import { type Problem, ProblemNote, problemIn } from '../../../shared/ui/problem.tsx';
import type { HeatData } from '../../odds/heat-data.ts';
import { oddsOf } from '../../odds/odds.ts';
import { isFullPack } from '../../odds/supply.ts';
import { HeatDownloads } from './heat-picture.tsx';
import { HeatTable } from './heat-table.tsx';
import { Margins } from './margins.tsx';
import { Readout } from './readout.tsx';
import {
  DEFAULT_SELECTION,
  formatSelection,
  type OddsSelection,
  parseSelection,
} from './selection.ts';
import { Sizes } from './sizes.tsx';
import { Switches } from './switches.tsx';
import { useCountingJob } from './use-counting-job.ts';
import { useTable } from './use-table.ts';

interface Props {
  readonly built: HeatData;
  readonly workerUrl: string;
}

/** Shows the table of odds, and the chosen match-up's margins and odds at every size. */
export function Explorer({ built, workerUrl }: Props): VNode {
  const [selection, setSelection] = useState(DEFAULT_SELECTION);
  const [badInput, setBadInput] = useState<Problem>();
  const { user, scoring, supply } = selection;
  const { data, csv, ...table } = useTable(selection, built, workerUrl);
  const best = data.rows.find((row) => row.user === user)?.best;
  const computer = selection.computer ?? best;
  const matchUp = computer && { user, computer, scoring };
  const oddsJob = useCountingJob(
    workerUrl,
    matchUp && !isFullPack(supply) ? { kind: 'odds', matchUp, supply } : undefined,
  );
  const odds = matchUp && isFullPack(supply) ? oddsOf(matchUp) : oddsJob.parts[0];
  const hydrated = useHydrated();
  const isComplete = data.rows.length === 2 ** data.length;
  const [box, revealSquare] = useSquareInView();

  function select(changed: Partial<OddsSelection>): void {
    // If the best reply was selected, select whichever reply is best after the change.
    const next = { ...selection, ...(computer === best && { computer: undefined }), ...changed };
    if (next.user.length !== user.length) revealSquare();
    setSelection(next);
    setBadInput(undefined);
    updateQuery(formatSelection(next));
  }

  useLayoutEffect(() => {
    const problem = problemIn(() => {
      const linked = parseSelection(pageQuery());
      if (linked.user.length !== built.length && !location.hash && !isReturn()) revealSquare();
      setSelection(linked);
    });
    setBadInput(
      problem && {
        message: `This link cannot be read, so the usual table is shown. ${problem.message}`,
      },
    );
  }, []);

  const choose = (pick: OddsSelection['user'], reply?: OddsSelection['computer']): void =>
    select({ user: pick, computer: reply });

  return (
    <div class="stack sections">
      <div class="stack" ref={box}>
        <Switches selection={selection} onChange={select} onProblem={setBadInput}>
          {!isComplete &&
            !table.problem &&
            (csv
              ? `Counted ${data.rows.length} of ${2 ** data.length} rows…`
              : 'Loading the table…')}
        </Switches>
        <ProblemNote problem={badInput} />
        <ProblemNote problem={table.problem} onRetry={table.retry} />
        <ProblemNote
          problem={table.problem ? undefined : oddsJob.problem}
          onRetry={oddsJob.retry}
        />
        <div>
          <HeatTable
            data={data}
            supply={supply}
            chosen={hydrated ? { user, computer } : undefined}
            onChoose={choose}
          />
          <Readout odds={odds} />
        </div>
        {isComplete && <HeatDownloads data={data} supply={supply} csv={csv} />}
      </div>
      <Margins selection={{ ...selection, computer }} odds={odds} onChoose={choose} />
      <Sizes matchUp={matchUp} supply={supply} workerUrl={workerUrl} />
    </div>
  );
}

/** The function that this returns scrolls to the chosen square once its table has loaded. */
function useSquareInView(): [RefObject<HTMLDivElement>, () => void] {
  const box = useRef<HTMLDivElement>(null);
  const isWanted = useRef(false);
  useLayoutEffect(() => {
    const square = box.current?.querySelector('.heat:not(.length-3) [aria-pressed=true]');
    if (!isWanted.current || !square) return;
    isWanted.current = false;
    reveal(square);
  });
  function revealSquare(): void {
    isWanted.current = true;
  }
  return [box, revealSquare];
}
