import { freshSeed } from '../../cards/fresh.ts';
import { ifGiven } from '../../shared/cli/command.ts';
import { paint, showProgress } from '../../shared/cli/output.ts';
import { formatCsvLine } from '../../shared/csv.ts';
import { formatCount, formatPercent } from '../../shared/figures.ts';
import { LOCAL_ORIGIN } from '../../shared/origin.ts';
import { parseCount } from '../../shared/text.ts';
import type { Game } from '../game.ts';
import { formatPermalink } from '../links/permalink.ts';
import { type Outcome, parseScoring, toMatchUp } from '../match-up.ts';
import { namedReply } from '../odds/best-reply.ts';
import { experimentRow } from '../odds/csv.ts';
import { type Experiment, experimentGame, parseExperimentSeed } from '../odds/experiment.ts';
import { oddsOf } from '../odds/odds.ts';
import { parseOpponent } from '../play.ts';
import { parseTosses } from '../sequence.ts';
import { formatColumns } from './output.ts';

const MAX_GAMES = 1_000_000_000;
const BATCH_SIZE = 1000;

interface SimulateFlags {
  readonly games: string;
  readonly seed?: string;
  readonly computer?: string;
  readonly scoring?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

type Counts = Record<Outcome, number>;

/** Formats the text before the games, for each game, and after the games. */
interface Formatter {
  head?(experiment: Experiment): string;
  game?(game: Game, number: number): string;
  foot?(experiment: Experiment, counts: Counts): string;
}

const FORMATTERS: Readonly<Record<'text' | 'csv' | 'json', Formatter>> = {
  text: { foot: formatSummary },
  csv: {
    game(game, number) {
      const row = experimentRow(game, number, LOCAL_ORIGIN);
      return (
        (number === 1 ? formatCsvLine(Object.keys(row)) : '') + formatCsvLine(Object.values(row))
      );
    },
  },
  // The JSON is one document, written a game at a time so that it can be streamed.
  json: {
    head: ({ games: _, ...settings }) => `${JSON.stringify(settings).slice(0, -1)},"games":[`,
    game(game, number) {
      const { seed, score, outcome } = game;
      const permalink = LOCAL_ORIGIN + formatPermalink(game);
      return `${number === 1 ? '' : ','}\n${JSON.stringify({ game: number, seed, score, outcome, permalink })}`;
    },
    foot: (_, counts) => `\n],"counts":${JSON.stringify(counts)}}\n`,
  },
};

export async function simulate(pick: readonly string[], flags: SimulateFlags): Promise<void> {
  const format = flags.json ? 'json' : flags.csv ? 'csv' : 'text';
  const user = parseTosses(pick.join(' '));
  const scoring = parseScoring(flags.scoring ?? 'tricks');
  const opponent = parseOpponent(flags.computer ?? 'best', parseTosses);
  const experiment = {
    ...toMatchUp(user, namedReply(user, opponent, scoring), scoring),
    games: parseCount(flags.games, 1, MAX_GAMES),
    seed: ifGiven(flags.seed, parseExperimentSeed) ?? freshSeed(),
  };
  if (!flags.seed && flags.csv) console.error(`Seed: ${experiment.seed}`);
  // Rows that scroll past on the same terminal are progress enough.
  const rowsScroll = format !== 'text' && process.stdout.isTTY;
  await streamGames(experiment, FORMATTERS[format], rowsScroll ? () => undefined : showProgress);
}

async function streamGames(
  experiment: Experiment,
  formatter: Formatter,
  onProgress: (text: string) => void,
): Promise<void> {
  const counts = { user: 0, computer: 0, draw: 0 };
  let pending = formatter.head?.(experiment) ?? '';
  for (let number = 1; number <= experiment.games; number++) {
    const game = experimentGame(experiment, number);
    counts[game.outcome]++;
    pending += formatter.game?.(game, number) ?? '';
    if (number % BATCH_SIZE !== 0) continue;
    if (!(await write(pending))) return onProgress('');
    pending = '';
    onProgress(`Played ${formatCount(number)} of ${formatCount(experiment.games)} games`);
  }
  onProgress('');
  await write(pending + (formatter.foot?.(experiment, counts) ?? ''));
}

/** Waits for the reader, so that memory stays flat. Resolves to false if the reader has gone. */
function write(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}

function formatSummary(experiment: Experiment, counts: Counts): string {
  const { user, computer, scoring, games, seed } = experiment;
  const exact = oddsOf(experiment).probability;
  const line = (label: string, outcome: Outcome): string =>
    formatColumns(
      [label],
      [
        formatCount(counts[outcome]),
        formatPercent(counts[outcome] / games, 2),
        formatPercent(exact[outcome], 2),
      ],
    );
  return `${[
    `${user} against ${computer}, scored by ${scoring}: ${formatCount(games)} games from the seed ${seed}`,
    paint('dim', formatColumns(['Result'], ['Games', 'Seen', 'Exact'])),
    line('You win', 'user'),
    line('Draw', 'draw'),
    line('You lose', 'computer'),
  ].join('\n')}\n`;
}
