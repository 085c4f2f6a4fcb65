import type { CsvRow } from '../../shared/csv.ts';
import type { MatchUp, Scoring } from '../match-up.ts';
import { allSequences, type Sequence } from '../sequence.ts';
import { oddsRow } from './csv.ts';
import { type CurvePoint, curveOf } from './curve.ts';
import { type HeatRow, heatRow } from './heat-data.ts';
import { createCounter, type Odds, oddsOf } from './odds.ts';
import { reportOdds } from './odds-report.ts';
import { repliesTo } from './odds-table.ts';
import { LARGEST_SIZE, SOURCES, type Supply } from './supply.ts';

/** A count that is too slow for the odds page's own thread, and so goes to a worker. */
export type CountingJob =
  | { readonly kind: 'odds'; readonly matchUp: MatchUp; readonly supply: Supply }
  | { readonly kind: 'curves'; readonly matchUp: MatchUp }
  | {
      readonly kind: 'table';
      readonly first: Sequence;
      readonly scoring: Scoring;
      readonly supply: Supply;
    };

/** What each kind of job yields. A table yields one row at a time. */
export interface CountingResults {
  readonly odds: Odds;
  readonly curves: readonly CurvePoint[];
  readonly table: HeatRow & { readonly csv: readonly CsvRow[] };
}

export function curvesOf(matchUp: MatchUp): CurvePoint[] {
  return SOURCES.flatMap((source) => curveOf(matchUp, { source, size: LARGEST_SIZE }));
}

export function* runCountingJob(
  job: CountingJob,
): Generator<CountingResults[keyof CountingResults]> {
  if (job.kind === 'odds') yield oddsOf(job.matchUp, createCounter(job.supply));
  else if (job.kind === 'curves') yield curvesOf(job.matchUp);
  else {
    const counter = createCounter(job.supply);
    for (const user of new Set([job.first, ...allSequences(job.first.length)])) {
      const row = repliesTo(user, job.scoring, counter);
      yield {
        ...heatRow(row),
        csv: row.replies.map((odds) => oddsRow(reportOdds(odds), row.best)),
      };
    }
  }
}
