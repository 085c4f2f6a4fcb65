import { hasCards } from '../../colours/reading/pack.ts';
import { sum } from '../../shared/lists.ts';
import { shorten, visible } from '../../shared/words.ts';
import { type Check, NOT_JUDGED } from '../learning/checks.ts';
import { type Example, unsureCheck } from '../learning/program.ts';
import { OUTPUT_LIMIT } from './limits.ts';
import type { InputFormat, RunFailure } from './results.ts';
import { type FormatSearch, isEchoed } from './search.ts';
import { isGame, MOST_HANGS, type ProgramRun, type Trial } from './trial.ts';

// Decides whether a failed run is the program's fault. If we may have caused it, it is `unsure`.

/**
 * A hang or a flood is the program's fault only if it is this many times the usual time or length.
 */
const OUTLIER = 10;
const RUN_IT = 'That may not be the input that it wants, so run it once yourself.';

/** Advice on how to settle a doubt. An `unavailable` failure has advice in its own message. */
export function adviceFor({ kind }: RunFailure, { advice = RUN_IT }: InputFormat): string {
  if (kind === 'hang') return 'If it is only slow, give a longer --timeout.';
  return kind === 'unavailable' ? '' : advice;
}

export function failureIn({ failure, printout }: ProgramRun): RunFailure {
  const last = printout.rows.findLast((row) => row.trim())?.trim();
  const message = last
    ? `No game was read in what it printed, which ends "${visible(shorten(last, 120))}".`
    : 'It printed nothing.';
  return failure ?? { kind: 'silent', message };
}

export function exampleOfRun({ printout, failure, errors = '', given }: ProgramRun): Example {
  return { code: 'runs', rows: [...printout.rows, ...(failure ? errors.split('\n') : [])], given };
}

/** Whether the program is to blame for a run that gave no game. */
export function isOwnFault(
  run: ProgramRun,
  { runs, format }: Trial,
  search: FormatSearch,
): boolean {
  const { kind } = failureIn(run);
  const games = runs.filter(isGame);
  const othersPlay = games.length > 0 && (!format.isGuess || search.isUnderstood);
  const mean = (of: (game: ProgramRun) => number): number => sum(games.map(of)) / games.length;
  const lengthOf = ({ time: [start, end] = [0, 0] }: ProgramRun): number => end - start;
  if (kind === 'hang')
    return (
      othersPlay &&
      OUTLIER * mean(lengthOf) < lengthOf(run) &&
      runs.filter((it) => it.failure?.kind === kind).length >= MOST_HANGS
    );
  if (kind === 'flood')
    return othersPlay && OUTLIER * mean(({ text }) => text.length) < OUTPUT_LIMIT;
  if (kind === 'silent') return othersPlay && run.input !== 'more';
  if (kind === 'unavailable') return false;
  const tookPick = runs.every(
    (it) => isEchoed(it) && (it.input !== 'more' || hasCards(it.printout)),
  );
  const wasItsInput = format.isGuess
    ? run.input !== undefined && search.hasOneCrash
    : run.input !== 'more';
  return othersPlay || (!!run.failure?.isInProgram && (tookPick || wasItsInput));
}

/**
 * Turns failures into doubts, for a program that may have misread its pick. The shuffle's result
 * stays, as it does not depend on the pick.
 */
export function withoutBlame(
  checks: readonly Check[],
  { name, advice = RUN_IT }: InputFormat,
): readonly Check[] {
  if (!checks.some(({ code, result }) => result === 'fail' && code !== 'shuffle')) return checks;
  const doubt = `Nothing shows that it understood the pick, run as ${name}. ${advice}`;
  return checks.map((check) =>
    check.code === 'shuffle'
      ? check
      : unsureCheck(check.code, check.code === 'obeys' ? doubt : NOT_JUDGED),
  );
}
