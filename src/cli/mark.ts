import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import pLimit from 'p-limit';
import { split } from 'shlex';
import { RESULT_WORDS, reasonFor, rowOf } from '../colours/learning/rows.ts';
import { decodeFile } from '../colours/reading/decode.ts';
import { entriesOf, foundAt } from '../runner/files.ts';
import { type Form, formsIn, USUAL_FORM } from '../runner/form.ts';
import { abandonAll } from '../runner/scratch.ts';
import {
  type Marked,
  type MarkOptions,
  markSubmission,
  type Submission,
} from '../runner/submission.ts';
import { BadInput } from '../util/bad-input.ts';
import { parseWhole } from '../util/text.ts';
import { quote, visible } from '../util/words.ts';
import { formatIn, ifGiven, parseOrigin, readArguments } from './arguments.ts';
import { feedbackWriter } from './feedback.ts';
import { paint, printCsv, printJson } from './output.ts';
import { progressOf } from './progress.ts';

const EXIT_CODES = { right: 0, wrong: 1, unsure: 2 } as const;
const VALUES = [
  'all',
  'run',
  'url',
  'form',
  'games',
  'timeout',
  'forbid',
  'reports',
  'public-url',
] as const;
type Values = Partial<Record<(typeof VALUES)[number], string>>;

/** More submissions are under way than there are cores, so that one that waits for the clock idles none. */
const UNDER_WAY_PER_CORE = 3;

export async function run(args: readonly string[]): Promise<void> {
  const { words, values, flags } = readArguments(args, VALUES, ['json', 'csv', 'bom'], ['forbid']);
  const format = formatIn(flags);
  const options = optionsIn(values);
  const submissions = submissionsIn(words, values);
  const origin = ifGiven(values['public-url'], parseOrigin);
  const writeFeedback = ifGiven(values.reports, (folder) =>
    feedbackWriter(folder, submissions, origin),
  );
  const progress = progressOf(submissions.length, format !== 'text');
  stopProgramsOnExit();

  const cores = pLimit(availableParallelism());
  const underWay = pLimit(UNDER_WAY_PER_CORE * availableParallelism());
  const queue: MarkOptions['queue'] = (play) => cores(play).finally(progress.played);
  const pending = submissions.map((submission, index) =>
    underWay(async () => {
      const { example, ...row } = await markSubmission(submission, { ...options, queue });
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
  process.exitCode = Math.max(...rows.map(({ verdict }) => EXIT_CODES[verdict]));
}

function lineOf(row: Marked): string {
  const name = visible(row.submission);
  if (row.verdict === 'right') return `${name}: right, in ${row.games} games`;
  return `${name}: ${paint('red', RESULT_WORDS[row.verdict])}. ${visible(reasonFor(row))}`;
}

function stopProgramsOnExit(): void {
  process.on('exit', abandonAll);
  for (const [signal, status] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 })) {
    process.on(signal, () => process.exit(status));
  }
}

function submissionsIn(words: readonly string[], { all, url, reports }: Values): Submission[] {
  const named = words.map((name) => ({ name, found: foundAt(name) }));
  if (all !== undefined) {
    const folder = foundAt(all);
    if (!folder.stats?.isDirectory())
      throw new BadInput(
        `${quote(all)} is not a folder. Give --all the folder that holds the submissions.`,
      );
    const entries = entriesOf(folder.path).filter(
      ({ path }) => resolve(`${path}`) !== resolve(reports ?? ''),
    );
    if (entries.length === 0)
      throw new BadInput(`The folder ${quote(all)} has no submissions in it.`);
    return [...entries.map((found) => ({ name: found.name, found })), ...named];
  }
  if (named.length > 0) return named;
  if (url && !url.includes('{name}')) return [{ name: url, found: foundAt('') }];
  throw new BadInput(
    'Name a submission, or a folder of them, as in "same-deal mark --all submissions/".',
  );
}

function optionsIn(values: Values): Omit<MarkOptions, 'queue'> {
  const { run, url, form } = values;
  if (run && url) throw new BadInput('Give --run or --url, and not both.');
  if (form && !url)
    throw new BadInput('--form goes with --url. A PHP submission is sent its own form.');
  return {
    games: ifGiven(values.games, (text) => parseWhole(text, 1, 2000)),
    seconds: ifGiven(values.timeout, parseSeconds) ?? 5,
    forbidden:
      values.forbid
        ?.split(/[\s,]+/)
        .filter(Boolean)
        .map(parseFunction) ?? [],
    command: ifGiven(run, parseCommand),
    served: ifGiven(url, (text) => ({
      url: parseAddress(text),
      form: ifGiven(form, readForm) ?? USUAL_FORM,
    })),
  };
}

function parseSeconds(text: string): number {
  const seconds = Number(text.trim().replace(/s$/, ''));
  if (seconds >= 0.1 && seconds <= 600) return seconds;
  throw new BadInput(`${quote(text)} is not a time limit. Give seconds, from 0.1 to 600.`);
}

function parseFunction(text: string): string {
  const name = text.replace(/\(\)$/, '');
  if (/^[\w$.:]+$/.test(name)) return name;
  throw new BadInput(`${quote(text)} is not the name of a function. Give one such as shuffle.`);
}

function parseCommand(text: string): string[] {
  let words: string[];
  try {
    words = split(text);
  } catch {
    throw new BadInput(`The command ${quote(text)} has a quote that is not closed.`);
  }
  const operator = words.find((word) => /^(\|\|?|&&|;|[<>]+)$/.test(word));
  if (operator)
    throw new BadInput(
      `--run uses no shell, so ${quote(operator)} would mean nothing. Put the steps in a script, and run that.`,
    );
  const unknown = words.find(
    (word) => /^\{\w+\}$/.test(word) && !/^\{(path|pick|[123])\}$/.test(word),
  );
  if (unknown)
    throw new BadInput(
      `${quote(unknown)} stands for nothing. Use {path}, {pick}, {1}, {2} or {3}.`,
    );
  return words;
}

function parseAddress(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text.replaceAll('{name}', 'name'))) return text;
  throw new BadInput(
    `${quote(text)} is not a web address. Give one such as http://localhost:8000/{name}/game.php.`,
  );
}

function readForm(file: string): Form {
  const { path, stats } = foundAt(file);
  if (!stats?.isFile()) throw new BadInput(`Cannot read the form ${quote(file)}. Check its path.`);
  const [form] = formsIn(decodeFile(readFileSync(path)));
  if (form) return form;
  throw new BadInput(`${quote(file)} has no form that takes three colours.`);
}
