import { type Opponent, parseScoring, type Scoring, toMatchUp } from '../colours/match-up.ts';
import { bestReply, namedReply } from '../colours/odds/best-reply.ts';
import { oddsCsv } from '../colours/odds/csv.ts';
import { type Odds, oddsOf } from '../colours/odds/odds.ts';
import { parseOpponent } from '../colours/play.ts';
import { allSequences, parseSequence, rivalsOf, type Sequence } from '../colours/sequence.ts';
import { BadInput } from '../util/bad-input.ts';
import { percent } from '../util/figures.ts';
import { parseWhole } from '../util/text.ts';
import { formatIn, ifGiven, readArguments } from './arguments.ts';
import { formatColumns, paint, printJson } from './output.ts';

export function run(args: readonly string[]): void {
  const { words, values, flags } = readArguments(
    args,
    ['scoring', 'length', 'computer'],
    ['json', 'csv'],
  );
  const format = formatIn(flags);
  const scoring = parseScoring(values.scoring ?? 'tricks');
  const user = words.length > 0 ? parseSequence(words.join(' ')) : undefined;
  const opponent = ifGiven(values.computer, parseOpponent);
  const length = lengthOf(
    user ?? opponent,
    ifGiven(values.length, (text) => parseWhole(text, 3, 5)),
  );
  const picks = user ? [user] : allSequences(length).filter((pick) => pick !== opponent);
  const rows = picks.flatMap((pick) =>
    (user && !opponent ? rivalsOf(pick) : [namedReply(pick, opponent ?? 'best', scoring)]).map(
      (reply) => oddsOf(toMatchUp(pick, reply, scoring)),
    ),
  );
  if (format === 'json') printJson(rows);
  else if (format === 'csv') process.stdout.write(oddsCsv(rows));
  else printTable(rows, scoring);
}

function lengthOf(named: Sequence | Opponent | undefined, asked: number | undefined): number {
  if (!named || named === 'best' || named === 'random') return asked ?? 3;
  if ((asked ?? named.length) === named.length) return named.length;
  throw new BadInput(
    `${named} has ${named.length} colours, but --length is ${asked}. Leave --length out.`,
  );
}

function printTable(rows: readonly Odds[], scoring: Scoring): void {
  console.log(`Exact odds, scored by ${scoring}`);
  console.log(paint('dim', formatColumns(['You', 'Computer', 'You win', 'Draw', 'You lose'], 2)));
  for (const { user, computer, probability } of rows) {
    const chances = [probability.user, probability.draw, probability.computer];
    const line = formatColumns([user, computer, ...chances.map((chance) => percent(chance, 2))], 2);
    console.log(
      computer === bestReply(user, scoring) ? paint('bold', `${line}  best reply`) : line,
    );
  }
}
