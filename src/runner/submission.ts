import { join } from 'node:path';
import { type Check, type ProgramVerdict, verdictOf } from '../colours/learning/checks.ts';
import { type Example, markProgram, PLAY_CODES, unjudged } from '../colours/learning/program.ts';
import { formatSequence } from '../colours/sequence.ts';
import type { Found } from './files.ts';
import { checkForbidden } from './forbidden.ts';
import type { Form } from './form.ts';
import { servedWays } from './page.ts';
import type { Way } from './ran.ts';
import { Scratch } from './scratch.ts';
import { filesOf, formsBeside, type Source, sourcesIn } from './sources.ts';
import { chooseWay, failedRuns, playUpTo, type Queue, type Trial } from './trial.ts';
import { commandWays, waysFound } from './ways.ts';

// Marks one submission: copy it, find how it takes a pick, play it, and judge what it printed.

export const USUAL_GAMES = 96;

export interface Submission {
  readonly name: string;
  readonly found: Found;
}

export interface MarkOptions {
  /** `undefined` for the usual number, and up to three times as many if a result has not come up. */
  readonly games: number | undefined;
  readonly seconds: number;
  readonly forbidden: readonly string[];
  readonly command?: readonly string[] | undefined;
  readonly served?: { readonly url: string; readonly form: Form } | undefined;
  readonly queue: Queue;
}

export interface Marked {
  readonly submission: string;
  readonly verdict: ProgramVerdict;
  readonly games: number;
  readonly checks: readonly Check[];
  readonly example?: Example | undefined;
}

type Result = Omit<Marked, 'submission' | 'verdict'>;

export async function markSubmission(
  submission: Submission,
  options: MarkOptions,
): Promise<Marked> {
  const scratch = await Scratch.create();
  const result = await markIn(scratch, submission, options)
    .catch((error: NodeJS.ErrnoException) => {
      if (!error.syscall) throw error;
      return notRun(`Its files could not be read or copied (${error.code}).`);
    })
    .finally(() => scratch.close());
  return { submission: submission.name, verdict: verdictOf(result.checks), ...result };
}

async function markIn(
  scratch: Scratch,
  submission: Submission,
  options: MarkOptions,
): Promise<Result> {
  const { found } = submission;
  if (!found.stats && !options.served) return notRun('There is no such file or folder.');
  const files = [...filesOf(found), ...(await formsBeside(found))];
  const sources = await sourcesIn(files);
  if (!options.served) await scratch.copy(files);
  const ways =
    files.length > 0 || options.served ? await waysOf(scratch, submission, sources, options) : [];
  const trial = await chooseWay(ways, options.games ?? USUAL_GAMES, options.queue);
  const result = trial
    ? await markTrial(trial, options)
    : notRun(
        files.length > 0
          ? 'No PHP, Python or JavaScript program was found. For another language, give --run.'
          : 'It has no files.',
      );
  const forbidden =
    options.forbidden.length > 0 ? [checkForbidden(sources, options.forbidden)] : [];
  return { ...result, checks: [...result.checks, ...forbidden] };
}

async function waysOf(
  scratch: Scratch,
  { name, found }: Submission,
  sources: readonly Source[],
  { served, command, seconds }: MarkOptions,
): Promise<Way[]> {
  if (served) {
    const url = served.url.replaceAll('{name}', encodeURIComponent(name));
    return URL.canParse(url) ? servedWays(new URL(url), served.form, seconds) : [];
  }
  if (!command) return waysFound(scratch, sources, seconds);
  const path = found.stats?.isFile() ? join(scratch.folder, found.name) : scratch.folder;
  return commandWays(scratch, command, path, sources, seconds);
}

function notRun(message: string): Result {
  return {
    games: 0,
    checks: [unjudged('runs', message), ...PLAY_CODES.map((code) => unjudged(code))],
  };
}

async function markTrial(
  trial: Trial,
  options: MarkOptions,
  games = options.games ?? USUAL_GAMES,
): Promise<Result> {
  await playUpTo(trial, games, options.queue);
  const { runs, way } = trial;
  const failed = failedRuns(trial);
  const samples = runs.filter((run) => !failed.some(({ script }) => script === run.script));
  const { wantsMore, ...marking } = markProgram(samples);
  if (wantsMore && !options.games && games < 3 * USUAL_GAMES && failed.length === 0)
    return markTrial(trial, options, games + USUAL_GAMES);

  const first = failed.find(({ mishap }) => mishap.kind !== 'lacking') ?? failed[0];
  if (!first) {
    const message = `It played every game, run as ${way.name}.`;
    return {
      ...marking,
      checks: [{ code: 'runs', result: 'pass', failed: 0, message }, ...marking.checks],
    };
  }
  const { mishap, given, script, errors } = first;
  if (mishap.kind === 'lacking')
    return { ...marking, checks: [unjudged('runs', mishap.message), ...marking.checks] };
  const when = samples.length > 0 ? `Given ${formatSequence(given)}: ` : '';
  const message = `${when}${mishap.message} It was run as ${way.name}.`;
  const check: Check = { code: 'runs', result: 'fail', failed: failed.length, message };
  const example = { code: check.code, rows: [...script.rows, ...errors.split('\n')], given };
  // Games that crashed count among the games that were run.
  return { games: marking.games + failed.length, checks: [check, ...marking.checks], example };
}
