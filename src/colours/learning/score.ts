import { at } from '../../util/lists.ts';
import { scoreFaults } from '../marking/faults.ts';
import { otherSide, type Scoring, SIDES, type Side } from '../match-up.ts';
import { ownScore } from '../reading/read.ts';
import { quoteAt } from '../reading/script.ts';
import { formatPoints } from '../transcript.ts';
import type { Failure, Judgement } from './checks.ts';
import { numbersIn, type Summed } from './summaries.ts';

// A total is wrong if it is nowhere among the closing numbers, or if a name beside a number says so.

/** Whether both totals are printed. Many languages write 0 and 1 as words. */
function isPrinted({ tricks, summary }: Summed, scoring: Scoring): boolean {
  const numbers = numbersIn(summary);
  return Object.values(ownScore(tricks, scoring)).every(
    (points) => points < 2 || numbers.includes(points),
  );
}

/** Whether `side` is named beside the total of `owner`. */
function gives({ tricks, totals, game }: Summed, side: Side, owner: Side): boolean {
  const points = ownScore(tricks, game.scoring)[owner];
  return totals.some((total) => total.side === side && total.points === points);
}

function failureIn(summed: Summed): Failure {
  const { sample, game, summary } = summed;
  const [found] = scoreFaults(summed, game);
  if (found && found.evidence !== 'absent') return { ...found, sample };
  const place = summary.findLast(({ shape }) => shape.includes('#'));
  const { user, computer } = ownScore(summed.tricks, game.scoring);
  const message = `The user has ${formatPoints(user, game.scoring)} and the computer ${computer}, and the program does not print both totals.`;
  return { sample, place, message };
}

export function judgeScore(games: readonly Summed[]): Judgement {
  // If both sides' totals are given rightly, a further wrong number may be something else. It is a
  // fault only if it is labelled as cards.
  const isPlainlyWrong = (it: Summed): boolean =>
    scoreFaults(it, it.game)[0]?.evidence === 'plain' &&
    (!SIDES.every((side) => gives(it, side, side)) ||
      it.totals.some(({ unit }) => unit === 'cards'));
  const isSwapped = (it: Summed): boolean =>
    SIDES.some((side) => gives(it, side, otherSide(side)) && !gives(it, side, side));
  const plain = games.filter(isPlainlyWrong);
  const unprinted = games.filter((it) => !isPrinted(it, it.game.scoring));
  const doubt = (why: string, { sample, summary } = at(games, 0)): Judgement => {
    const place = summary.findLast(({ shape }) => shape.includes('#')) ?? summary.at(-1);
    const quoted = place ? ` in "${quoteAt(sample.script, place)}"` : '';
    return {
      doubt: `${why}${quoted}. Print them as in "User has 3 tricks and computer has 5 tricks."`,
    };
  };

  if (plain.length === 0 && unprinted.length > 0) {
    if (games.every((it) => isPrinted(it, 'cards')))
      return doubt('Cards seem to be counted, and not tricks,');
    const wordings = new Set(games.map(({ summary }) => summary.map(({ shape }) => shape).join()));
    const hasDigits =
      games.filter(({ summary }) => numbersIn(summary).length > 1).length > games.length / 2;
    // With no digits but many different endings, the totals are probably in words or pictures.
    if (!hasDigits && wordings.size > 6) return doubt('No totals in digits were found');
  }
  const decided = games.filter(({ game }) => game.outcome !== 'draw');
  const areSwapped = decided.every(
    (it) => SIDES.every((side) => gives(it, side, otherSide(side))) && isSwapped(it),
  );
  const failing = new Set([...plain, ...unprinted, ...(areSwapped ? decided : [])]);
  if (failing.size > 0) return { failures: games.filter((it) => failing.has(it)).map(failureIn) };

  // It is enough for one total to stand beside the right name. If none does, they may be swapped.
  const unsettled = decided.find(
    (it) => isSwapped(it) || !SIDES.some((side) => gives(it, side, side)),
  );
  return unsettled
    ? doubt('The right numbers are printed, but it is not clear whose each is', unsettled)
    : {};
}
