import { BadInput } from '../../shared/bad-input.ts';
import { formatIn, ifGiven, readArguments } from '../../shared/cli/arguments.ts';
import { formatColumns, paint, printCsv, printJson } from '../../shared/cli/output.ts';
import { percent } from '../../shared/figures.ts';
import { parseWhole } from '../../shared/text.ts';
import { formatLetters } from '../faces.ts';
import { type Opponent, parseScoring, toMatchUp } from '../match-up.ts';
import { oddsRow } from '../odds/csv.ts';
import { counterFor, oddsOf } from '../odds/odds.ts';
import { type OddsReport, replyFor, reportOdds } from '../odds/odds-report.ts';
import { facesOf, formatSupply, parseSize, parseSource, toSupply } from '../odds/supply.ts';
import { parseOpponent } from '../play.ts';
import { allSequences, parseTosses, rivalsOf, type Sequence } from '../sequence.ts';

export function run(args: readonly string[]): void {
  const { words, values, flags } = readArguments(
    args,
    ['scoring', 'length', 'computer', 'source', 'size'],
    ['json', 'csv'],
  );
  const format = formatIn(flags);
  const scoring = parseScoring(values.scoring ?? 'tricks');
  const supply = toSupply(ifGiven(values.source, parseSource), ifGiven(values.size, parseSize));
  const isSized = Boolean(values.source ?? values.size);
  const user = words.length > 0 ? parseTosses(words.join(' ')) : undefined;
  const opponent = ifGiven(values.computer, (text) => parseOpponent(text, parseTosses));
  const length = lengthOf(
    user ?? opponent,
    ifGiven(values.length, (text) => parseWhole(text, 3, 5)),
  );

  const counter = counterFor(supply);
  const reply = (pick: Sequence, named: Opponent = 'best'): Sequence =>
    replyFor(pick, named, scoring, counter);
  const picks = user ? [user] : allSequences(length).filter((pick) => pick !== opponent);
  const rows = picks.flatMap((pick) =>
    (user && !opponent ? rivalsOf(pick) : [reply(pick, opponent)]).map((computer) =>
      reportOdds(oddsOf(toMatchUp(pick, computer, scoring), counter)),
    ),
  );
  if (format === 'json') printJson(rows);
  else if (format === 'csv')
    printCsv(
      rows.map((row) => oddsRow(row, reply(row.user))),
      flags,
    );
  else
    printTable(
      `Exact odds${isSized ? ` of ${formatSupply(supply)}` : ''}, scored by ${scoring}`,
      rows,
      reply,
    );
}

function lengthOf(named: Sequence | Opponent | undefined, asked: number | undefined): number {
  if (!named || named === 'best' || named === 'random') return asked ?? 3;
  if ((asked ?? named.length) === named.length) return named.length;
  throw new BadInput(
    `${named} has ${named.length} colours, but --length is ${asked}. Leave --length out.`,
  );
}

function printTable(
  title: string,
  rows: readonly OddsReport[],
  bestReply: (user: Sequence) => Sequence,
): void {
  console.log(title);
  console.log(paint('dim', formatColumns(['You', 'Computer', 'You win', 'Draw', 'You lose'], 2)));
  for (const row of rows) {
    const { user, computer, probability } = row;
    const picks = [user, computer].map((pick) => formatLetters(pick, facesOf(row)));
    const chances = [probability.user, probability.draw, probability.computer];
    const line = formatColumns([...picks, ...chances.map((chance) => percent(chance, 2))], 2);
    console.log(computer === bestReply(user) ? paint('bold', `${line}  best reply`) : line);
  }
}
