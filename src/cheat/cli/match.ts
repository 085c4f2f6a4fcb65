import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join as joinWords } from 'shlex';
import { BadInput } from '../../shared/bad-input.ts';
import { ifGiven, parseOrigin } from '../../shared/cli/command.ts';
import { onExit } from '../../shared/cli/kill.ts';
import { showProgress } from '../../shared/cli/output.ts';
import { parseSeconds, splitCommand } from '../../shared/cli/run-options.ts';
import { formatCount } from '../../shared/figures.ts';
import { at } from '../../shared/lists.ts';
import { parseWhole } from '../../shared/text.ts';
import { quote } from '../../shared/words.ts';
import { readMatchTerms } from '../api/match-requests.ts';
import { describeMoment, type MatchTerms, playMatch } from '../match/match.ts';
import type { MatchResult } from '../match/result.ts';
import { formatMatch } from './match-report.ts';
import { BotFault, ProgramBot } from './program-bot.ts';

/** Milliseconds between lines of progress. A terminal overwrites them, but a log keeps them all. */
const PROGRESS_MS = process.stderr.isTTY ? 100 : 10_000;
/** More than the cores, so that none is idle while a line is on its way. */
const USUAL_JOBS = 2 * availableParallelism();
const EXIT_ON_CLOSED_PIPE = 141;

type TermName = 'against' | 'games' | 'only' | 'seed' | 'seats' | 'packs' | 'claims' | 'ends';

interface MatchFlags extends Readonly<Partial<Record<TermName, string>>> {
  readonly run: readonly string[];
  readonly timeout?: string;
  readonly jobs?: string;
  readonly json?: boolean;
  readonly publicUrl?: string;
}

export async function match(flags: MatchFlags): Promise<void> {
  const { run, timeout = '5', jobs: jobsText, json, publicUrl, ...fields } = flags;
  const terms = readTerms(fields, run.length);
  const origin = ifGiven(publicUrl, parseOrigin);
  const jobs = ifGiven(jobsText, (text) => parseWhole(text, 1, 1000)) ?? USUAL_JOBS;
  const bots = run.map(
    (command) => new ProgramBot(parseBotCommand(command), parseSeconds(timeout)),
  );
  const killBots = (): void => {
    for (const bot of bots) bot.kill();
  };
  onExit(killBots);
  process.stderr.on('error', () => process.exit(EXIT_ON_CLOSED_PIPE));
  // This overwrites the command line, which any process may read, and which may hold the seed.
  process.title = 'same-deal match';

  const onGame = createProgress(terms.only ? 1 : terms.games);
  const result = await playMatch(bots, terms, { jobs, onGame })
    .then(async (played) => {
      await Promise.all(bots.map((bot) => bot.close(terms.only !== undefined)));
      return played;
    })
    .catch((error: unknown) => {
      showProgress('');
      throw error instanceof BotFault ? new BadInput(explain(error, flags, terms)) : error;
    })
    .finally(killBots);
  if (json) await printResult(result, origin ?? '');
  else console.log(formatMatch(result, run, origin));
}

function readTerms(fields: Partial<MatchFlags>, bots: number): MatchTerms {
  try {
    const given = Object.entries(fields).filter(([, value]) => value !== undefined);
    return readMatchTerms(given, bots);
  } catch (error) {
    throw error instanceof BadInput ? new BadInput(`--${error.field}: ${error.message}`) : error;
  }
}

function parseBotCommand(text: string): string[] {
  const words = splitCommand(text);
  if (words[0]) return words;
  throw new BadInput(
    "--run is blank. Give the command for your bot, as in --run 'python3 bot.py'.",
  );
}

function createProgress(total: number): (played: number) => void {
  const start = performance.now();
  let shownAt = start;
  return (played) => {
    const now = performance.now();
    if (played < total && now - shownAt < PROGRESS_MS) return;
    shownAt = now;
    const seconds = ((now - start) / 1000).toFixed(1);
    const text = `Played ${formatCount(played)} of ${formatCount(total)} in ${seconds} s.`;
    if (played < total && process.stderr.isTTY) return showProgress(text);
    showProgress('');
    console.error(text);
  };
}

/** Says who did what, and gives the command that plays that game alone. */
function explain({ moment, message }: BotFault, flags: MatchFlags, terms: MatchTerms): string {
  const { run, games, only, jobs, json, publicUrl, ...others } = flags;
  const options = [
    ...run.map((command) => ['run', command]),
    ...Object.entries({ ...others, seed: terms.seed, only: String(moment.game) }),
  ];
  // A value that starts with a dash would be taken for an option.
  const words = options.flatMap(([name, value]) =>
    !value ? [] : value.startsWith('-') ? [`--${name}=${value}`] : [`--${name}`, value],
  );
  const who = `${run.length > 1 ? `Bot ${moment.bot + 1}` : 'The bot'}, ${quote(at(run, moment.bot))},`;
  const earlier = moment.game - terms.rules.seats;
  return [
    `${who} stopped the match ${describeMoment(moment)}.`,
    message.replace(/^/gm, '  '),
    'To play that game alone:',
    `  ${process.env['npm_command'] ? 'npx ' : ''}same-deal match ${joinWords(words)}`,
    ...(earlier > 0 && !only
      ? [`If that goes well, look earlier: this process last played game ${earlier}.`]
      : []),
  ].join('\n');
}

/** Prints a row at a time, as the whole text of a long match would take more memory than its rows. */
async function printResult({ games, ...summary }: MatchResult, origin: string): Promise<void> {
  const { stdout } = process;
  stdout.write(`${JSON.stringify(summary).slice(0, -1)},"games":[`);
  for (const [index, row] of games.entries()) {
    const text = JSON.stringify({ ...row, permalink: row.permalink && origin + row.permalink });
    if (stdout.write(index > 0 ? `,${text}` : text)) continue;
    // It rejects if the reader has gone.
    if (!(await once(stdout, 'drain').catch(() => undefined))) return;
  }
  stdout.write(']}\n');
}
