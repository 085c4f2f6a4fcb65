import { bestReply } from '../colours/best-reply.ts';
import { SCORINGS, type Scoring } from '../colours/match-up.ts';
import { type Odds, oddsOf } from '../colours/odds.ts';
import { oddsRow } from '../colours/odds-table.ts';
import { allSequences, parseSequence } from '../colours/sequence.ts';
import { percent } from '../util/figures.ts';
import { parseKeyword } from '../util/text.ts';
import { readArguments } from './arguments.ts';
import { paint, printJson } from './output.ts';

export function run(args: readonly string[]): void {
  const { words, values, flags } = readArguments(args, ['scoring'], ['json']);
  const scoring = parseKeyword(values.scoring ?? 'tricks', SCORINGS);
  const rows =
    words.length > 0
      ? oddsRow(parseSequence(words.join(' ')), scoring).replies
      : bestReplies(scoring);
  if (flags.has('json')) {
    printJson(rows);
    return;
  }
  console.log(`Exact odds, scored by ${scoring}`);
  console.log(paint('dim', formatLine(['You', 'Computer', 'You win', 'Draw', 'You lose'])));
  for (const { user, computer, probability } of rows) {
    const chances = [probability.user, probability.draw, probability.computer];
    const line = formatLine([user, computer, ...chances.map((chance) => percent(chance, 2))]);
    console.log(
      computer === bestReply(user, scoring) ? paint('bold', `${line}  best reply`) : line,
    );
  }
}

function bestReplies(scoring: Scoring): Odds[] {
  return allSequences(3).map((user) =>
    oddsOf({ user, computer: bestReply(user, scoring), scoring }),
  );
}

function formatLine(cells: readonly string[]): string {
  return cells.map((cell, column) => (column < 2 ? cell.padEnd(8) : cell.padStart(10))).join('');
}
