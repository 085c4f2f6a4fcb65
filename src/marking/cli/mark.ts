import { existsSync, realpathSync } from 'node:fs';
import { availableParallelism, homedir } from 'node:os';
import { dirname } from 'node:path';
import pLimit from 'p-limit';
import { ifGiven, parseOrigin } from '../../shared/cli/command.ts';
import { onExit } from '../../shared/cli/kill.ts';
import { paint } from '../../shared/cli/output.ts';
import { visible } from '../../shared/words.ts';
import { RESULT_WORDS, reasonFor, rowOf } from '../learning/rows.ts';
import { chooseIsolation } from '../runner/sandbox/choose.ts';
import { NO_ISOLATION } from '../runner/sandbox/isolation.ts';
import { Sandbox } from '../runner/sandbox/sandbox.ts';
import { findTools, installationOf } from '../runner/sandbox/tools.ts';
import { type MarkOptions, markSubmission, type SubmissionReport } from '../runner/submission.ts';
import { feedbackWriter } from './feedback.ts';
import { type MarkFlags, parseMarkOptions } from './mark-options.ts';
import { checkOutFile, reportResults } from './output.ts';
import { createProgress } from './progress.ts';
import { findSubmissions } from './submissions.ts';

/** Submissions outnumber cores, so that no core is idle while a submission waits for the clock. */
const SUBMISSIONS_PER_CORE = 3;

export async function mark(names: readonly string[], flags: MarkFlags): Promise<void> {
  const isText = !flags.json && !flags.csv;
  const options = parseMarkOptions(flags);
  const submissions = await findSubmissions(names, flags);
  const origin = ifGiven(flags.publicUrl, parseOrigin);
  onExit(Sandbox.abandonAll);

  const tools = await findTools();
  const installations = Object.values(tools).flatMap((tool) => (tool ? installationOf(tool) : []));
  const readable = [...installations, ...(options.command?.readable ?? [])];
  const hidden = containingFolders([homedir(), '.', flags.all, flags.reports, flags.out, ...names]);
  const needsSandbox = flags.sandbox && !flags.url;
  const isolation = needsSandbox ? await chooseIsolation({ readable, hidden }) : NO_ISOLATION;
  const writeFeedback = ifGiven(flags.reports, (folder) =>
    feedbackWriter(folder, submissions, origin),
  );
  checkOutFile(flags);

  const progress = createProgress(submissions.length, !isText);
  const limitGames = pLimit(availableParallelism());
  const limitSubmissions = pLimit(SUBMISSIONS_PER_CORE * availableParallelism());
  const queue: MarkOptions['queue'] = (play) => limitGames(play).finally(progress.onGame);
  const pending = submissions.map((submission, index) =>
    limitSubmissions(async () => {
      const { example, ...row } = await markSubmission(submission, {
        ...options,
        tools,
        isolation,
        queue,
      });
      writeFeedback?.(index, { ...row, example });
      progress.onResult(row);
      return row;
    }),
  );
  const rows: SubmissionReport[] = [];
  for (const next of pending) {
    const row = await next;
    rows.push(row);
    if (isText) progress.print(formatResult(row));
  }
  progress.end(rows);
  reportResults(rows, rowOf, flags);
}

/** A path that is itself a folder counts as its own container. */
function containingFolders(paths: readonly (string | undefined)[]): string[] {
  return paths
    .flatMap((path) => (path ? (existsSync(`${path}/.`) ? path : dirname(path)) : []))
    .filter(existsSync)
    .map((folder) => realpathSync(folder));
}

function formatResult(row: SubmissionReport): string {
  const name =
    visible(row.submission) + (row.id && row.id !== row.submission ? ` (${row.id})` : '');
  if (row.verdict === 'right') return `${name}: right, in ${row.games} games`;
  return `${name}: ${paint('red', RESULT_WORDS[row.verdict])}. ${visible(reasonFor(row))}`;
}
