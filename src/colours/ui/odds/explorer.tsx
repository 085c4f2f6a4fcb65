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
import { FIRST_QUESTION, formatQuestion, parseQuestion, type Question } from './question.ts';
import { Readout } from './readout.tsx';
import { Sizes } from './sizes.tsx';
import { Switches } from './switches.tsx';
import { useCounted } from './use-counted.ts';
import { useTable } from './use-table.ts';

interface Props {
  readonly built: HeatData;
  readonly workerUrl: string;
}

/** The table that holds the chosen match-up, that match-up's margins, and its odds at every size. */
export function Explorer({ built, workerUrl }: Props): VNode {
  const [question, setQuestion] = useState(FIRST_QUESTION);
  const [badInput, setBadInput] = useState<Problem>();
  const { user, scoring, supply } = question;
  const { data, csv, ...table } = useTable(question, built, workerUrl);
  const best = data.rows.find((row) => row.user === user)?.best;
  const computer = question.computer ?? best;
  const matchUp = computer && { user, computer, scoring };
  const counted = useCounted(
    workerUrl,
    matchUp && !isFullPack(supply) ? { kind: 'odds', matchUp, supply } : undefined,
  );
  const odds = matchUp && isFullPack(supply) ? oddsOf(matchUp) : counted.parts[0];
  const hydrated = useHydrated();
  const isWhole = data.rows.length === 2 ** data.length;
  const [box, revealSquare] = useSquareInView();

  function ask(changed: Partial<Question>): void {
    // Whoever is looking at the best reply wants the best one under the new rules too.
    const next = { ...question, ...(computer === best && { computer: undefined }), ...changed };
    if (next.user.length !== user.length) revealSquare();
    setQuestion(next);
    setBadInput(undefined);
    updateQuery(formatQuestion(next));
  }

  useLayoutEffect(() => {
    const problem = problemIn(() => {
      const linked = parseQuestion(pageQuery());
      if (linked.user.length !== built.length && !location.hash && !isReturn()) revealSquare();
      setQuestion(linked);
    });
    setBadInput(
      problem && {
        message: `This link cannot be read, so the usual table is shown. ${problem.message}`,
      },
    );
  }, []);

  const choose = (pick: Question['user'], reply?: Question['computer']): void =>
    ask({ user: pick, computer: reply });

  return (
    <div class="stack sections">
      <div class="stack" ref={box}>
        <Switches question={question} onChange={ask} onProblem={setBadInput}>
          {!isWhole &&
            !table.problem &&
            (csv
              ? `Counted ${data.rows.length} of ${2 ** data.length} rows…`
              : 'Loading the table…')}
        </Switches>
        <ProblemNote problem={badInput} />
        <ProblemNote problem={table.problem} onRetry={table.retry} />
        <ProblemNote
          problem={table.problem ? undefined : counted.problem}
          onRetry={counted.retry}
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
        {isWhole && <HeatDownloads data={data} supply={supply} csv={csv} />}
      </div>
      <Margins question={{ ...question, computer }} odds={odds} onChoose={choose} />
      <Sizes matchUp={matchUp} supply={supply} workerUrl={workerUrl} />
    </div>
  );
}

/** Gives the means to scroll the page to the chosen square, once its table has come. */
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
