import {
  bySide,
  OUTCOMES,
  type Outcome,
  otherSide,
  SIDES,
  type Side,
} from '../../colours/match-up.ts';
import { isVerb, type Phrase } from '../../colours/reading/phrases.ts';
import { quoteAt } from '../../colours/reading/printout.ts';
import { parseAtEnd, type StatementAt, statementsOf } from '../../colours/reading/read.ts';
import { outcomeOf } from '../../colours/score.ts';
import { at, tally } from '../../shared/lists.ts';
import { EXAMPLE_LINES } from '../doubts.ts';
import { expectedText, OUTCOME_WORDS } from '../faults.ts';
import type { CheckFailure, Judgement } from './checks.ts';
import { claimIn, isCount, userLead } from './claims.ts';
import type { GameWithTotals } from './summaries.ts';

// Checks the verdict. In any language the closing words must differ between a win, a loss and a
// draw. Telling the win from the loss needs a name or a known word for winning.

const resultOf = ({ score }: GameWithTotals): Outcome => outcomeOf(score);

/** A phrase's shape, plus the side of any pick that is used as a name. */
const keyOf = ({ shape, terms }: Phrase): string =>
  shape + terms.flatMap(({ colours, side }) => (colours && side) || []).join();

const verdictsIn = (phrases: readonly Phrase[]): StatementAt<'verdict'>[] =>
  statementsOf(phrases.filter(({ isQuestion }) => !isQuestion).map(parseAtEnd), 'verdict').filter(
    ({ isPlain }) => isPlain,
  );

export function judgeOutcome(games: readonly GameWithTotals[]): Judgement & { unseen?: Outcome } {
  const misread = games.flatMap((it) => {
    const verdicts = verdictsIn(it.summary);
    // If the right verdict is printed too, another may be about a trick or a series of games.
    const [wrong] = verdicts.some(({ outcome }) => outcome === resultOf(it)) ? [] : verdicts;
    if (!wrong) return [];
    const message = `${expectedText.outcome(it)} The program says that ${OUTCOME_WORDS[wrong.outcome]}.`;
    return { sample: it.sample, place: wrong.place, message };
  });
  if (misread.length > 0) return { failures: misread };

  const distinctive = distinctivePhrases(games);
  const silent = games.filter((_, index) => at(distinctive, index).length === 0);
  // If there is never a verdict, it may be behind a question that we answered wrongly.
  if (silent.length > 0.9 * games.length)
    return { doubt: `No verdict was found. Print one as in "${EXAMPLE_LINES.outcome}"` };
  if (silent.length > 0) return { failures: sameWordingFailures(games, silent) };

  const saying = bySide((side) =>
    games.flatMap((it, index) => (resultOf(it) === side ? [at(distinctive, index)] : [])),
  );
  const signs = bySide((side) =>
    signOf(saying[side], side, (it) => saidToWin(it) ?? lastNamed(it)),
  );
  // A name alone is no proof, since the words beside it may say that it lost.
  if (SIDES.every((side) => signOf(saying[side], side, saidToWin) === false))
    return { failures: reversedFailures(games, distinctive) };
  const unseen = OUTCOMES.find((outcome) => !games.some((it) => resultOf(it) === outcome));
  if (unseen)
    return {
      unseen,
      doubt: `No game was one where ${OUTCOME_WORDS[unseen]}, so that verdict was not tried.`,
    };
  if (Object.values(signs).includes(true) && !Object.values(signs).includes(false)) return {};
  const [win, loss] = SIDES.map((side) => saying[side][0]?.at(-1)?.text);
  return {
    doubt: `It says "${win}" when the user wins, and "${loss}" when the computer does. It could not be told that they are the right way round.`,
  };
}

/** For each game, the phrases that never come with another result. */
function distinctivePhrases(games: readonly GameWithTotals[]): Phrase[][] {
  const results = new Map<string, Set<Outcome>>();
  for (const it of games) {
    for (const key of it.summary.map(keyOf)) {
      results.set(key, (results.get(key) ?? new Set()).add(resultOf(it)));
    }
  }
  return games.map(({ summary }) =>
    summary.filter((phrase) => results.get(keyOf(phrase))?.size === 1),
  );
}

/** Whether the phrases for a side's wins say that it won (true) or lost (false). */
function signOf(
  games: readonly Phrase[][],
  side: Side,
  winnerIn: (phrases: readonly Phrase[]) => Outcome | undefined,
): boolean | undefined {
  const signs = tally(
    games.flatMap((phrases) => {
      const said = winnerIn(phrases);
      return said ? said === side : [];
    }),
  );
  return [true, false].find((sign) => (signs.get(sign) ?? 0) > 0.8 * games.length);
}

/** The winner by a known verb. With no name, as in "Victory!", the verb is about the user. */
function saidToWin(phrases: readonly Phrase[]): Outcome | undefined {
  const saying = phrases.filter(({ terms }) => terms.some(isVerb) && !isCount(terms));
  const verb = saying.at(-1)?.terms.find(isVerb);
  const toUser = verb && (verb.sense === 'lose' ? 'computer' : 'user');
  const claim = claimIn(saying);
  return (
    verdictsIn(phrases).at(-1)?.outcome ??
    (claim?.hasVerb ? claim.side : claim ? undefined : toUser)
  );
}

/** The side that is named more often, leaving out phrases with totals if there are others. */
function lastNamed(phrases: readonly Phrase[]): Side | undefined {
  const wordy = phrases.filter(({ shape }) => !shape.includes('#'));
  const lead = userLead((wordy.length > 0 ? wordy : phrases).flatMap(({ terms }) => terms));
  return lead === 0 ? undefined : lead > 0 ? 'user' : 'computer';
}

/**
 * The games to blame when two results have the same closing words. Unless wins and losses are
 * alike, the likely cause is that the program has no case for a draw.
 */
function sameWordingFailures(
  games: readonly GameWithTotals[],
  silent: readonly GameWithTotals[],
): CheckFailure[] {
  const isDraw = (it: GameWithTotals): boolean => resultOf(it) === 'draw';
  const areWinsAlike = SIDES.every((side) => silent.some((it) => resultOf(it) === side));
  const failing = areWinsAlike ? silent : games.filter(isDraw);
  return (failing.length > 0 ? failing : silent).map((it) => ({
    sample: it.sample,
    place: it.summary.at(-1),
    message: `${expectedText.outcome(it)} Nothing in the closing words tells that from another result.`,
  }));
}

function reversedFailures(
  games: readonly GameWithTotals[],
  distinctive: readonly Phrase[][],
): CheckFailure[] {
  return games.flatMap((it, index) => {
    const result = resultOf(it);
    const place = at(distinctive, index).at(-1);
    if (result === 'draw' || !place) return [];
    const message = `${expectedText.outcome(it)} The program names the ${otherSide(result)}: "${quoteAt(it.sample.printout, place)}".`;
    return { sample: it.sample, place, message };
  });
}
