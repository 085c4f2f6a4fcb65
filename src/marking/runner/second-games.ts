import { at } from '../../shared/lists.ts';
import { type Check, NOT_JUDGED } from '../learning/checks.ts';
import { type Example, markProgram } from '../learning/program.ts';
import { decidingCheck } from '../learning/rows.ts';
import { byPack, packOf } from '../learning/shuffle.ts';
import { exampleOfRun, failureIn } from './blame.ts';
import { isEchoed } from './search.ts';
import { isGame, type ProgramRun } from './trial.ts';

// A program that offers another game may forget to reset its totals, its pack or its picks.

interface SecondGames {
  readonly check: Check;
  readonly example?: Example | undefined;
}

const PASS: Check = {
  code: 'again',
  result: 'pass',
  failed: 0,
  message: 'A second game, played straight after the first, is right too.',
};

function secondGamesResult(check: Omit<Check, 'code'>, example?: Example): SecondGames {
  return {
    check: { ...check, code: 'again', message: `In a second game: ${check.message}` },
    example,
  };
}

/** Checks the second games of a program whose first games are right, if it offers any. */
export function checkSecondGames(runs: readonly ProgramRun[]): SecondGames | undefined {
  const seconds = runs.flatMap(({ second }) => second ?? []);
  if (seconds.length === 0) return undefined;
  const failed = seconds.filter((run) => !isGame(run));
  const [first] = failed;
  if (first) {
    const { kind, message } = failureIn(first);
    const isSure = kind === 'crash' || (kind === 'silent' && isEchoed(first));
    return secondGamesResult(
      { result: isSure ? 'fail' : 'unsure', failed: isSure ? failed.length : 0, message },
      exampleOfRun(first),
    );
  }
  // A program seeded from the clock has repeats among its first games too.
  const isReshuffled = runs.some((run) => `${packOf(run)}` !== `${packOf(run.second ?? run)}`);
  if (!isReshuffled && byPack(runs).length === runs.length)
    return secondGamesResult({
      result: 'fail',
      failed: seconds.length,
      message: 'The pack is not shuffled again.',
    });

  const { checks, example = exampleOfRun(at(seconds, 0)), wantsMore } = markProgram(seconds);
  // The shuffle and the three verdicts were already checked in the first games.
  const judged = checks.filter(
    ({ code, message }) =>
      code !== 'shuffle' && message !== NOT_JUDGED && !(wantsMore && code === 'outcome'),
  );
  const worst = decidingCheck(judged);
  return worst ? secondGamesResult(worst, example) : { check: PASS };
}
