import { formatSequence } from '../../colours/sequence.ts';
import { at } from '../../shared/lists.ts';
import type { Check } from '../learning/checks.ts';
import { markProgram, PLAY_CODES, type ProgramReport, unjudged } from '../learning/program.ts';
import { exampleOf, failureIn, isOwnFault, settling, withoutBlame } from './blame.ts';
import type { Search } from './search.ts';
import { checkSecondGames } from './second-games.ts';
import { isGame, playUpTo, type Run, type Trial } from './trial.ts';

export const USUAL_GAMES = 96;

export function notRun(message: string): ProgramReport {
  return {
    games: 0,
    checks: [unjudged('runs', message), ...PLAY_CODES.map((code) => unjudged(code))],
  };
}

/**
 * Plays and marks a trial. Unless a number of games was `asked` for, it plays up to three times the
 * usual number while a win, a loss or a draw has yet to come up.
 */
export async function markTrial(
  trial: Trial,
  search: Search,
  asked: number | undefined,
  games = asked ?? USUAL_GAMES,
): Promise<ProgramReport> {
  await playUpTo(trial, games, () => search.playNext(trial));
  const { runs, way } = trial;
  const failed = runs.filter((run) => !isGame(run));
  const { wantsMore, ...marking } = markProgram(runs.filter(isGame));
  if (wantsMore && !asked && games < 3 * USUAL_GAMES && failed.length === 0)
    return markTrial(trial, search, asked, games + USUAL_GAMES);

  const checks =
    way.isGuess && !search.isHeard ? withoutBlame(marking.checks, way) : marking.checks;
  const played = { games: marking.games, checks, example: marking.example ?? exampleOf(runs[0]) };
  return failed.length === 0
    ? withEveryGame(played, trial)
    : withFailures(played, failed, trial, search);
}

function withEveryGame(
  { games, checks, example }: ProgramReport,
  { runs, way }: Trial,
): ProgramReport {
  const message = `It played every game, run as ${way.name}.`;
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
  failed: readonly Run[],
  trial: Trial,
  search: Search,
): ProgramReport {
  const { runs, way } = trial;
  const own = failed.filter((run) => isOwnFault(run, trial, search));
  const first = own[0] ?? at(failed, 0);
  const when = failed.length < runs.length ? `Given ${formatSequence(first.given)}: ` : '';
  const message = `${when}${failureIn(first).message} It was run as ${way.name}.`;
  const check: Check =
    own.length > 0
      ? { code: 'runs', result: 'fail', failed: own.length, message }
      : unjudged('runs', `${message} ${settling(failureIn(first), way)}`.trim());
  const isShown = own.length > 0 || !checks.some(({ result }) => result === 'fail');
  // Games that failed count among the games that were run.
  return {
    games: games + failed.length,
    checks: [check, ...checks],
    example: isShown ? exampleOf(first) : example,
  };
}
