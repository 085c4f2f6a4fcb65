import { freshSeed } from '../../cards/fresh.ts';
import { BadInput } from '../../shared/bad-input.ts';
import { formatIn, ifGiven, readArguments } from '../../shared/cli/arguments.ts';
import { formatColumns, paint, write } from '../../shared/cli/output.ts';
import { formatCsvLine } from '../../shared/csv.ts';
import { grouped, percent } from '../../shared/figures.ts';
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

const MOST_GAMES = 1_000_000_000;
const BATCH = 1000;

type Counts = Record<Outcome, number>;

/** What is written before the games, for each, and after them. */
interface Writer {
  head?(experiment: Experiment): string;
  game?(game: Game, number: number): string;
  foot?(experiment: Experiment, counts: Counts): string;
}

const WRITERS: Readonly<Record<ReturnType<typeof formatIn>, Writer>> = {
  text: { foot: formatSummary },
  csv: {
    game(game, number) {
      const row = experimentRow(game, number, LOCAL_ORIGIN);
      return (
        (number === 1 ? formatCsvLine(Object.keys(row)) : '') + formatCsvLine(Object.values(row))
      );
    },
  },
  // One document, with a line for each game.
  json: {
    head: ({ games: _, ...set }) => `${JSON.stringify(set).slice(0, -1)},"games":[`,
    game(game, number) {
      const { seed, score, outcome } = game;
      const permalink = LOCAL_ORIGIN + formatPermalink(game);
      return `${number === 1 ? '' : ','}\n${JSON.stringify({ game: number, seed, score, outcome, permalink })}`;
    },
    foot: (_, counts) => `\n],"counts":${JSON.stringify(counts)}}\n`,
  },
};

export async function run(args: readonly string[]): Promise<void> {
  const { words, values, flags } = readArguments(
    args,
    ['games', 'seed', 'computer', 'scoring'],
    ['json', 'csv'],
  );
  const format = formatIn(flags);
  if (words.length === 0)
    throw new BadInput('Name your colours, as in "same-deal simulate RBR --games 1000".');
  const user = parseTosses(words.join(' '));
  const scoring = parseScoring(values.scoring ?? 'tricks');
  const experiment = {
    ...toMatchUp(
      user,
      namedReply(user, parseOpponent(values.computer ?? 'best', parseTosses), scoring),
      scoring,
    ),
    games: parseCount(values.games ?? '10000', 1, MOST_GAMES),
    seed: ifGiven(values.seed, parseExperimentSeed) ?? freshSeed(),
  };
  if (!values.seed && format === 'csv') console.error(`Seed: ${experiment.seed}`);
  // Rows that scroll past on the same terminal are progress enough.
  const showsProgress = process.stderr.isTTY && (format === 'text' || !process.stdout.isTTY);
  await simulate(
    experiment,
    WRITERS[format],
    (line) => showsProgress && process.stderr.write(`\r\u001B[K${line}`),
  );
}

async function simulate(
  experiment: Experiment,
  writer: Writer,
  showProgress: (line: string) => void,
): Promise<void> {
  const counts = { user: 0, computer: 0, draw: 0 };
  let pending = writer.head?.(experiment) ?? '';
  for (let number = 1; number <= experiment.games; number++) {
    const game = experimentGame(experiment, number);
    counts[game.outcome]++;
    pending += writer.game?.(game, number) ?? '';
    if (number % BATCH !== 0) continue;
    if (!(await write(pending))) return showProgress('');
    pending = '';
    showProgress(`Played ${grouped(number)} of ${grouped(experiment.games)} games`);
  }
  showProgress('');
  await write(pending + (writer.foot?.(experiment, counts) ?? ''));
}

function formatSummary(experiment: Experiment, counts: Counts): string {
  const { user, computer, scoring, games, seed } = experiment;
  const exact = oddsOf(experiment).probability;
  const line = (label: string, outcome: Outcome): string =>
    formatColumns(
      [
        label,
        grouped(counts[outcome]),
        percent(counts[outcome] / games, 2),
        percent(exact[outcome], 2),
      ],
      1,
    );
  return `${[
    `${user} against ${computer}, scored by ${scoring}: ${grouped(games)} games from the seed ${seed}`,
    paint('dim', formatColumns(['Result', 'Games', 'Seen', 'Exact'], 1)),
    line('You win', 'user'),
    line('Draw', 'draw'),
    line('You lose', 'computer'),
  ].join('\n')}\n`;
}
