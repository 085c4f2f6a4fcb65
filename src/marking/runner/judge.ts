import { formatSequence } from '../../colours/sequence.ts';
import { at } from '../../shared/lists.ts';
import type { Check } from '../learning/checks.ts';
import { markProgram, PLAY_CODES, type ProgramReport, unsureCheck } from '../learning/program.ts';
import { adviceFor, exampleOfRun, failureIn, isOwnFault, withoutBlame } from './blame.ts';
import type { FormatSearch } from './search.ts';
import { checkSecondGames } from './second-games.ts';
import { isGame, type ProgramRun, playUpTo, type Trial } from './trial.ts';

export const USUAL_GAMES = 96;

export function notRun(message: string): ProgramReport {
  return {
    games: 0,
    checks: [unsureCheck('runs', message), ...PLAY_CODES.map((code) => unsureCheck(code))],
  };
}

/**
 * Plays and marks a trial. Unless a number of games was `asked` for, it plays up to three times the
 * usual number while a win, a loss or a draw has yet to come up.
 */
export async function markTrial(
  trial: Trial,
  search: FormatSearch,
  asked: number | undefined,
  games = asked ?? USUAL_GAMES,
): Promise<ProgramReport> {
  await playUpTo(trial, games, () => search.playNext(trial));
  const { runs, format } = trial;
  const failed = runs.filter((run) => !isGame(run));
  const { wantsMore, ...marking } = markProgram(runs.filter(isGame));
  if (wantsMore && !asked && games < 3 * USUAL_GAMES && failed.length === 0)
    return markTrial(trial, search, asked, games + USUAL_GAMES);

  const checks =
    format.isGuess && !search.isUnderstood ? withoutBlame(marking.checks, format) : marking.checks;
  const played = {
    games: marking.games,
    checks,
    example: marking.example ?? exampleOfRun(at(runs, 0)),
  };
  return failed.length === 0
    ? withEveryGame(played, trial)
    : withFailures(played, failed, trial, search);
}

function withEveryGame(
  { games, checks, example }: ProgramReport,
  { runs, format }: Trial,
): ProgramReport {
  const message = `It played every game, run as ${format.name}.`;
  const again = checks.every(({ result }) => result === 'pass')
    ? checkSecondGames(runs)
    : undefined;
  return {
    games,
    checks: [
      { code: 'runs', result: 'pass', failed: 0, message },
      ...checks,
      ...(again ? [again.check] : []),
    ],
    example: again?.example ?? example,
  };
}

function withFailures(
  { games, checks, example }: ProgramReport,
  failed: readonly ProgramRun[],
  trial: Trial,
  search: FormatSearch,
): ProgramReport {
  const { runs, format } = trial;
  const own = failed.filter((run) => isOwnFault(run, trial, search));
  const first = own[0] ?? at(failed, 0);
  const when = failed.length < runs.length ? `Given ${formatSequence(first.given)}: ` : '';
  const message = `${when}${failureIn(first).message} It was run as ${format.name}.`;
  const check: Check =
    own.length > 0
      ? { code: 'runs', result: 'fail', failed: own.length, message }
      : unsureCheck('runs', `${message} ${adviceFor(failureIn(first), format)}`.trim());
  const isShown = own.length > 0 || !checks.some(({ result }) => result === 'fail');
  // Games that failed count among the games that were run.
  return {
    games: games + failed.length,
    checks: [check, ...checks],
    example: isShown ? exampleOfRun(first) : example,
  };
}
