import type { VNode } from 'preact';
import { ProblemNote } from '../../../shared/ui/problem.tsx';
import type { Day } from '../../daily.ts';
import type { FinishedView } from '../../schemas.ts';
import { DayShare } from './day-share.tsx';
import { isInTime } from './streak.ts';
import { dayResultOf, firstTryAt } from './tries.ts';
import { useDeal, workOutDeal } from './use-deal.ts';
import { compareWithPar } from './words.ts';

/** A daily deal ends with this in place of a replay link, which would give away every card. */
export function DayEnding({ day, view }: { day: Day; view: FinishedView }): VNode {
  const { deal, problem, retry } = useDeal(day, workOutDeal);
  const first = firstTryAt(day);
  // With storage off there is no record, and every try is a first.
  const isFirst = !first || first.id === view.id;
  const own = dayResultOf(view);
  const result = isFirst ? own : first.result;
  return (
    <>
      <p class="summary par" role="status">
        {deal && <b>{compareWithPar(own, deal.par)}.</b>}{' '}
        {!isFirst && 'Only your first try is that day’s result.'}
        {isFirst &&
          first &&
          !isInTime(first) &&
          'It was not played on its day, so your streak is unchanged.'}
      </p>
      <ProblemNote problem={problem} onRetry={retry} isAside />
      {result && (
        <DayShare
          label={isFirst ? 'Tell your friends' : 'Your first try'}
          day={day}
          result={result}
          par={deal?.par}
        />
      )}
    </>
  );
}
