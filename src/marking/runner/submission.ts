import { BadInput } from '../../shared/bad-input.ts';
import { at } from '../../shared/lists.ts';
import { listOf, quote, visible } from '../../shared/words.ts';
import type { UnpackedFile } from '../archive.ts';
import type { Verdict } from '../faults.ts';
import { verdictOf } from '../learning/checks.ts';
import type { ProgramReport } from '../learning/program.ts';
import { RESULT_WORDS, reasonFor } from '../learning/rows.ts';
import { type Candidate, candidateOf, candidatesIn, commandCandidate } from './candidates.ts';
import type { RunCommand } from './command.ts';
import { checkForbidden } from './forbidden.ts';
import type { HtmlForm } from './form.ts';
import type { Submission } from './hand-ins.ts';
import { markTrial, notRun, USUAL_GAMES } from './judge.ts';
import { servedFormats } from './php.ts';
import { FormatSearch } from './search.ts';
import { sourcesIn } from './sources.ts';
import { isGame, type RunQueue } from './trial.ts';
import { inWorkspace, type RunSettings } from './workspace.ts';

// Marks one submission: copy it, find each program in it and how that takes a pick, play, and judge.

export interface MarkOptions extends RunSettings {
  /** How many games to play, or `undefined` for the usual number. */
  readonly games: number | undefined;
  readonly forbidden: readonly string[];
  readonly command: RunCommand | undefined;
  readonly url: string | undefined;
  /** The form to send to a page that has none of its own. */
  readonly form: HtmlForm;
  readonly queue: RunQueue;
}

export interface SubmissionReport extends ProgramReport {
  readonly submission: string;
  readonly id?: string | undefined;
  readonly verdict: Verdict;
}

const MOST_PROGRAMS = 8;

export async function markSubmission(
  submission: Submission,
  options: MarkOptions,
): Promise<SubmissionReport> {
  const result = await markFiles(submission, options).catch((error: NodeJS.ErrnoException) => {
    if (error instanceof BadInput) return notRun(error.message);
    if (!error.code) throw error;
    return notRun(`Its files could not be read (${error.syscall ? error.code : error.name}).`);
  });
  const verdict = verdictOf(result.checks);
  const example = verdict === 'right' ? undefined : result.example;
  return { submission: submission.name, id: submission.id, verdict, ...result, example };
}

async function markFiles(submission: Submission, options: MarkOptions): Promise<ProgramReport> {
  const { url, command, form, forbidden, seconds } = options;
  const files = await submission.open();
  const address = url && new URL(url.replaceAll('{name}', encodeURIComponent(submission.name)));
  if (!address && files.length === 0) return notRun('It has no files.');
  const served = address && candidateOf(address.href, servedFormats(address, form, seconds));
  const result = served
    ? await markEach([served], files, options)
    : await inWorkspace(options, files, async (workspace) => {
        const candidates = command
          ? [commandCandidate(workspace, command, submission.file)]
          : await candidatesIn(workspace, form);
        const marked = await markEach(candidates, files, options);
        const { stopReason } = workspace.sandbox;
        return stopReason ? notRun(stopReason) : marked;
      });
  if (forbidden.length === 0) return result;
  return { ...result, checks: [...result.checks, checkForbidden(sourcesIn(files), forbidden)] };
}

/** Marks every program that could be the hand-in. They must agree, since we cannot know which is meant. */
async function markEach(
  candidates: readonly Candidate[],
  files: readonly UnpackedFile[],
  options: MarkOptions,
): Promise<ProgramReport> {
  if (candidates.length === 0) return notRun(noProgram(files));
  if (candidates.length > MOST_PROGRAMS)
    return notRun(
      `It has ${candidates.length} programs. Say where the hand-in is, with --path or --run.`,
    );
  const all: (ProgramReport & { name: string; isIdle: boolean })[] = [];
  for (const { name, find } of candidates) {
    const search = new FormatSearch(options.queue, options.games ?? USUAL_GAMES);
    const trial = await find(search);
    if (typeof trial === 'string') all.push({ name, isIdle: false, ...notRun(trial) });
    else {
      const result = await markTrial(trial, search, options.games);
      // A helper that asks nothing, and plays no game, is not the hand-in.
      const isIdle = trial.runs.every(
        (run) => !isGame(run) && !run.failure && (run.input ?? 'none') === 'none',
      );
      all.push({ name, isIdle, ...result });
    }
  }
  const rivals = all.every(({ isIdle }) => isIdle) ? all : all.filter(({ isIdle }) => !isIdle);
  const verdicts = rivals.map(({ checks }) => verdictOf(checks));
  const { games, checks, example } = at(rivals, 0);
  if (new Set(verdicts).size === 1) return { games, checks, example };
  const each = rivals.map(
    (rival) => `${visible(rival.name)} (${RESULT_WORDS[verdictOf(rival.checks)]})`,
  );
  const reasons = rivals.flatMap((rival) =>
    reasonFor(rival) ? `${visible(rival.name)}: ${reasonFor(rival)}` : [],
  );
  return notRun(
    `The hand-in could be ${listOf(each, 'or')}. Ask which is meant. ${reasons.join(' ')}`,
  );
}

function noProgram(files: readonly UnpackedFile[]): string {
  const archive = files.find(({ name }) => /\.(rar|7z|tar|t?gz|xz|bz2)$/i.test(name));
  return archive
    ? `${quote(archive.name)} is not a zip, so it was not unpacked. Unpack it, and mark again.`
    : 'No program in Python, Java, C, C++, PHP or JavaScript was found. For another language, give --run.';
}
