import { SIDES, type Side } from '../../colours/match-up.ts';
import type { Phrase } from '../../colours/reading/phrases.ts';
import { quoteAt } from '../../colours/reading/printout.ts';
import { ownScore, parseAtEnd, statementsOf } from '../../colours/reading/read.ts';
import type { Score } from '../../colours/score.ts';
import { formatPoints } from '../../colours/transcript.ts';
import { at } from '../../shared/lists.ts';
import { EXAMPLE_LINES } from '../doubts.ts';
import type { CheckFailure, Judgement } from './checks.ts';
import { sidesIn } from './colour-runs.ts';
import { type GameWithTotals, numbersIn } from './summaries.ts';

// Checks the totals. Both must be among the closing numbers, each beside its own side's name.

/**
 * Whether both totals are printed. 0 and 1 are excused, since many languages write them as words.
 */
function arePrinted(score: Score, phrases: readonly Phrase[]): boolean {
  const numbers = numbersIn(phrases);
  return Object.values(score).every((points) => points < 2 || numbers.includes(points));
}

/** Finds a fully understood sentence that gives a side the wrong number of tricks. */
function plainFault({ summary, tricks, score }: GameWithTotals): Phrase | undefined {
  const totals = statementsOf(summary.map(parseAtEnd), 'total').filter(
    ({ unit, isPlain }) => isPlain && unit !== 'cards',
  );
  const cards = ownScore(tricks, 'cards');
  const isGiven = (side: Side): boolean =>
    totals.some((it) => it.side === side && it.points === score[side]);
  if (!SIDES.every((side) => totals.some((it) => it.side === side))) return undefined;
  // A further number with no unit may count something else, such as games.
  return totals.find(
    ({ side, points, unit }) =>
      points !== score[side] && (unit || (!isGiven(side) && points !== cards[side])),
  )?.place;
}

/** For each phrase with a total in it: true if that stands by its side's name, and false if by the other's. */
function placingsIn({ summary, score }: GameWithTotals): boolean[] {
  return summary.flatMap((phrase, index) => {
    const [first, second] = new Set(
      numbersIn([phrase]).filter((number) => SIDES.some((side) => score[side] === number)),
    );
    // A row of bare numbers goes by the names above it, as in a table.
    const isBare = phrase.terms.filter(({ value }) => value === undefined).length <= 2;
    const named = summary
      .slice(isBare ? Math.max(0, index - 2) : index, index + 1)
      .findLast(({ terms }) => sidesIn(terms).length > 0);
    const [side, other] =
      named && (named === phrase || numbersIn([named]).length === 0) ? sidesIn(named.terms) : [];
    if (first === undefined) return [];
    if (side && !other === (second === undefined)) return score[side] === first;
    // A score such as "5-3" may have the user's number first, or the winner's.
    return second !== undefined && (first === score.user || first > second) ? true : [];
  });
}

function failureIn(game: GameWithTotals): CheckFailure {
  const { sample, summary, score } = game;
  const place =
    plainFault(game) ??
    summary.findLast((it) => it.shape.includes('#') && sidesIn(it.terms).length > 0);
  const says = place ? `prints "${quoteAt(sample.printout, place)}"` : 'does not print both totals';
  const message = `The user has ${formatPoints(score.user, 'tricks')} and the computer ${score.computer}, and the program ${says}.`;
  return { sample, place, message };
}

export function judgeScore(games: readonly GameWithTotals[]): Judgement {
  const doubt = (why: string, { sample, summary } = at(games, 0)): Judgement => {
    const place = summary.findLast(({ shape }) => shape.includes('#')) ?? summary.at(-1);
    const quoted = place ? ` in "${quoteAt(sample.printout, place)}"` : '';
    return { doubt: `${why}${quoted}. Print them as in "${EXAMPLE_LINES.score}"` };
  };
  const plain = games.filter(plainFault);
  if (plain.length > 0) return { failures: plain.map(failureIn) };

  const unprinted = games.filter((it) => !arePrinted(it.score, it.summary));
  if (unprinted.length > 0) {
    if (games.every((it) => arePrinted(ownScore(it.tricks, 'cards'), it.summary)))
      return doubt('Cards seem to be counted, and not tricks,');
    const hasTotals = ({ summary }: GameWithTotals): boolean =>
      numbersIn(summary.filter(({ terms }) => sidesIn(terms).length > 0)).length > 1;
    // If there are no totals, they may be in words, or behind a question that we answered wrongly.
    const isSure =
      games.every(hasTotals) && !unprinted.every((it) => arePrinted(it.score, it.running));
    return isSure
      ? { failures: unprinted.map(failureIn) }
      : doubt('Both totals were not found', at(unprinted, 0));
  }

  // A game shows whose total is whose only if the two differ and both are in digits.
  const isDecisive = ({ score, summary }: GameWithTotals): boolean =>
    score.user !== score.computer &&
    SIDES.every((side) => numbersIn(summary).includes(score[side]));
  const decisive = games.filter(isDecisive).map((game) => ({ game, placings: placingsIn(game) }));
  const crossed = decisive.filter(({ placings }) => placings.includes(false));
  // Now and then another number, such as the cards left over, is the same as a total.
  const isSwapped =
    crossed.length === decisive.length &&
    crossed.filter(({ placings }) => placings.includes(true)).length < crossed.length / 4;
  if (decisive.length === 0) return doubt('No game showed whose total is whose');
  if (isSwapped) return { failures: crossed.map(({ game }) => failureIn(game)) };
  const unsettled =
    decisive.find(({ placings }) => !placings.includes(true)) ??
    (crossed.length > decisive.length / 3 ? crossed[0] : undefined);
  return unsettled
    ? doubt('The right numbers are printed, but it is not clear whose each is', unsettled.game)
    : {};
}
