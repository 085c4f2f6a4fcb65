import { BadInput } from '../../shared/bad-input.ts';
import { ifGiven } from '../../shared/cli/command.ts';
import { paint, printJson } from '../../shared/cli/output.ts';
import { formatCsv } from '../../shared/csv.ts';
import { formatPercent } from '../../shared/figures.ts';
import { parseWhole } from '../../shared/text.ts';
import { formatLetters } from '../faces.ts';
import { type Opponent, parseScoring, toMatchUp } from '../match-up.ts';
import { oddsRow } from '../odds/csv.ts';
import { counterFor, oddsOf } from '../odds/odds.ts';
import { type OddsReport, replyFor, reportOdds } from '../odds/odds-report.ts';
import { facesOf, formatSupply, parseSize, parseSource, toSupply } from '../odds/supply.ts';
import { parseOpponent } from '../play.ts';
import { allSequences, parseTosses, rivalsOf, type Sequence } from '../sequence.ts';
import { formatColumns } from './output.ts';

interface OddsFlags {
  readonly computer?: string;
  readonly length?: string;
  readonly scoring?: string;
  readonly source?: string;
  readonly size?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export function printOdds(words: readonly string[], flags: OddsFlags): void {
  const scoring = parseScoring(flags.scoring ?? 'tricks');
  const supply = toSupply(ifGiven(flags.source, parseSource), ifGiven(flags.size, parseSize));
  const isSized = Boolean(flags.source ?? flags.size);
  const user = words.length > 0 ? parseTosses(words.join(' ')) : undefined;
  const opponent = ifGiven(flags.computer, (text) => parseOpponent(text, parseTosses));
  const length = pickLength(
    user ?? opponent,
    ifGiven(flags.length, (text) => parseWhole(text, 3, 5)),
  );

  const counter = counterFor(supply);
  const reply = (pick: Sequence, strategy: Opponent = 'best'): Sequence =>
    replyFor(pick, strategy, scoring, counter);
  const picks = user ? [user] : allSequences(length).filter((pick) => pick !== opponent);
  const rows = picks.flatMap((pick) =>
    (user && !opponent ? rivalsOf(pick) : [reply(pick, opponent)]).map((computer) =>
      reportOdds(oddsOf(toMatchUp(pick, computer, scoring), counter)),
    ),
  );
  if (flags.json) printJson(rows);
  else if (flags.csv)
    process.stdout.write(formatCsv(rows.map((row) => oddsRow(row, reply(row.user)))));
  else
    printTable(
      `Exact odds${isSized ? ` of ${formatSupply(supply)}` : ''}, scored by ${scoring}`,
      rows,
      reply,
    );
}

function pickLength(pick: Opponent | undefined, length: number | undefined): number {
  if (!pick || pick === 'best' || pick === 'random') return length ?? 3;
  if (length === undefined || length === pick.length) return pick.length;
  throw new BadInput(
    `${pick} has ${pick.length} colours, but --length is ${length}. Leave --length out.`,
  );
}

function printTable(
  title: string,
  rows: readonly OddsReport[],
  bestReply: (user: Sequence) => Sequence,
): void {
  console.log(title);
  console.log(paint('dim', formatColumns(['You', 'Computer'], ['You win', 'Draw', 'You lose'])));
  for (const row of rows) {
    const { user, computer, probability } = row;
    const picks = [user, computer].map((pick) => formatLetters(pick, facesOf(row)));
    const chances = [probability.user, probability.draw, probability.computer];
    const line = formatColumns(
      picks,
      chances.map((chance) => formatPercent(chance, 2)),
    );
    console.log(computer === bestReply(user) ? paint('bold', `${line}  best reply`) : line);
  }
}
