import { existsSync, realpathSync } from 'node:fs';
import { availableParallelism, homedir } from 'node:os';
import { dirname } from 'node:path';
import pLimit from 'p-limit';
import { formatIn, ifGiven, parseOrigin, readArguments } from '../../shared/cli/arguments.ts';
import { csvWriter, exitStatusOf, paint, printCsv, printJson } from '../../shared/cli/output.ts';
import { visible } from '../../shared/words.ts';
import { RESULT_WORDS, reasonFor, rowOf } from '../learning/rows.ts';
import { chooseIsolation } from '../runner/sandbox/choose.ts';
import { NO_ISOLATION } from '../runner/sandbox/isolation.ts';
import { Sandbox } from '../runner/sandbox/sandbox.ts';
import { findTools, installationOf } from '../runner/sandbox/tools.ts';
import { type Marked, type MarkOptions, markSubmission } from '../runner/submission.ts';
import { feedbackWriter } from './feedback.ts';
import { MARK_VALUES, optionsIn } from './mark-options.ts';
import { progressOf } from './progress.ts';
import { submissionsNamed } from './submissions.ts';

/** More submissions are under way than there are cores, so that one that waits for the clock idles none. */
const UNDER_WAY_PER_CORE = 3;

export async function run(args: readonly string[]): Promise<void> {
  const { words, values, flags } = readArguments(
    args,
    MARK_VALUES,
    ['json', 'csv', 'bom', 'no-sandbox'],
    ['forbid'],
  );
  const format = formatIn(flags);
  const options = optionsIn(values);
  const submissions = await submissionsNamed(words, values);
  const origin = ifGiven(values['public-url'], parseOrigin);
  stopProgramsOnExit();

  const tools = await findTools();
  const installations = Object.values(tools).flatMap((tool) => (tool ? installationOf(tool) : []));
  const readable = [...installations, ...(options.command?.readable ?? [])];
  const hidden = foldersOf([homedir(), '.', values.all, values.reports, values.out, ...words]);
  const runsNothing = options.url !== undefined;
  const isolation =
    runsNothing || flags.has('no-sandbox')
      ? NO_ISOLATION
      : await chooseIsolation({ readable, hidden });
  const writeFeedback = ifGiven(values.reports, (folder) =>
    feedbackWriter(folder, submissions, origin),
  );
  const writeCsv = ifGiven(values.out, csvWriter);

  const progress = progressOf(submissions.length, format !== 'text');
  const cores = pLimit(availableParallelism());
  const underWay = pLimit(UNDER_WAY_PER_CORE * availableParallelism());
  const queue: MarkOptions['queue'] = (play) => cores(play).finally(progress.played);
  const pending = submissions.map((submission, index) =>
    underWay(async () => {
      const { example, ...row } = await markSubmission(submission, {
        ...options,
        tools,
        isolation,
        queue,
      });
      writeFeedback?.(index, { ...row, example });
      progress.marked(row);
      return row;
    }),
  );
  const rows: Marked[] = [];
  for (const next of pending) {
    const row = await next;
    rows.push(row);
    if (format === 'text') progress.print(lineOf(row));
  }
  progress.end(rows);
  if (format === 'json') printJson(rows);
  if (format === 'csv') printCsv(rows.map(rowOf), flags);
  writeCsv?.(rows.map(rowOf));
  process.exitCode = exitStatusOf(rows);
}

/** The folder that each path is, or is in. */
function foldersOf(paths: readonly (string | undefined)[]): string[] {
  return paths
    .flatMap((path) => (path ? (existsSync(`${path}/.`) ? path : dirname(path)) : []))
    .filter(existsSync)
    .map((folder) => realpathSync(folder));
}

function lineOf(row: Marked): string {
  const name =
    visible(row.submission) + (row.id && row.id !== row.submission ? ` (${row.id})` : '');
  if (row.verdict === 'right') return `${name}: right, in ${row.games} games`;
  return `${name}: ${paint('red', RESULT_WORDS[row.verdict])}. ${visible(reasonFor(row))}`;
}

function stopProgramsOnExit(): void {
  process.on('exit', Sandbox.abandonAll);
  for (const [signal, status] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 })) {
    process.on(signal, () => process.exit(status));
  }
}
