import type { CsvRow } from '../../shared/csv.ts';
import { plural } from '../../shared/words.ts';
import type { Verdict } from '../faults.ts';
import { CHECK_CODES, type Check, NOT_JUDGED } from './checks.ts';
import type { ProgramReport } from './program.ts';

// Summarises a program's checks as one line of text or one row of CSV.

interface ProgramRow extends ProgramReport {
  readonly submission: string;
  readonly id?: string | undefined;
  readonly verdict: Verdict;
}

export const RESULT_WORDS: Readonly<Record<Verdict, string>> = {
  right: 'right',
  wrong: 'wrong',
  unsure: 'could not tell',
};

/** The check that decides the verdict: the first to fail, or else the first with a doubt of its own. */
export function decidingCheck(checks: readonly Check[]): Check | undefined {
  const unsure = checks.filter(({ result }) => result === 'unsure');
  const own = unsure.find(({ message }) => message !== NOT_JUDGED);
  return checks.find(({ result }) => result === 'fail') ?? own ?? unsure[0];
}

export function howOften({ failed }: Check, games: number): string {
  return failed > 0 ? `in ${failed} of ${plural(games, 'game')}` : '';
}

export function reasonFor({ checks, games }: ProgramReport): string {
  const check = decidingCheck(checks);
  if (check?.result !== 'fail') return check?.message ?? '';
  const others = checks
    .filter((it) => it.result === 'fail' && it !== check)
    .map(({ code }) => code);
  const also = others.length > 0 ? ` It also fails: ${others.join(', ')}.` : '';
  return `${[`It fails "${check.code}"`, howOften(check, games)].filter(Boolean).join(' ')}. ${check.message}${also}`;
}

export function rowOf({ submission, id, verdict, games, checks }: ProgramRow): CsvRow {
  const check = decidingCheck(checks);
  const results = CHECK_CODES.map((code) => [code, checks.find((it) => it.code === code)?.result]);
  return {
    submission,
    verdict,
    games,
    check: check?.code,
    failed: check?.failed,
    slip: check?.slip,
    message: check?.message,
    ...Object.fromEntries(results),
    id,
  };
}
