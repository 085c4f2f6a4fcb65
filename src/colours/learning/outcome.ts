import { at, tally } from '../../util/lists.ts';
import { outcomeFaults, RESULTS } from '../marking/faults.ts';
import { OUTCOMES, type Outcome, otherSide, SIDES, type Side } from '../match-up.ts';
import { bySide } from '../reading/names.ts';
import type { Phrase } from '../reading/phrases.ts';
import { ownScore } from '../reading/read.ts';
import { quoteAt } from '../reading/script.ts';
import { verdictsIn } from '../reading/verdicts.ts';
import { outcomeOf } from '../score.ts';
import type { Failure, Judgement } from './checks.ts';
import type { Summed } from './summaries.ts';

// The closing words must differ between a win, a loss and a draw. That needs no language. Which of
// the first two is which takes a name, or a known word for winning.

const resultOf = ({ tricks, game }: Summed): Outcome => outcomeOf(ownScore(tricks, game.scoring));

/** A phrase's shape, but for colours that name a side. */
const keyOf = ({ shape, terms }: Phrase): string =>
  shape + terms.flatMap(({ colours, side }) => (colours && side) || []).join();

export function judgeOutcome(games: readonly Summed[]): Judgement & { unseen?: Outcome } {
  const read = games.flatMap((it) => {
    const [found] = outcomeFaults({ ...it, verdicts: verdictsIn(it.summary) }, it.game);
    return found ? { ...found, sample: it.sample } : [];
  });
  const plain = read.filter(({ evidence }) => evidence === 'plain');
  if (plain.length > 0) return { failures: read.filter(({ evidence }) => evidence !== 'absent') };

  const telling = tellingPhrases(games);
  const silent = games.filter((_, index) => at(telling, index).length === 0);
  if (silent.length > 0) return { failures: sameWords(games, silent) };

  const saying = bySide((side) =>
    games.flatMap((it, index) => (resultOf(it) === side ? [at(telling, index)] : [])),
  );
  const signs = bySide((side) => signOf(saying[side], side));
  if (SIDES.every((side) => signs[side] === false)) return { failures: reversed(games, telling) };
  const unseen = OUTCOMES.find((outcome) => !games.some((it) => resultOf(it) === outcome));
  if (unseen)
    return {
      unseen,
      doubt: `No game was one where ${RESULTS[unseen]}, so that verdict was not tried.`,
    };
  if (Object.values(signs).includes(true) && !Object.values(signs).includes(false)) return {};
  const [win, loss] = SIDES.map((side) => saying[side][0]?.at(-1)?.text);
  return {
    doubt: `It says "${win}" when the user wins, and "${loss}" when the computer does. It could not be told that they are the right way round.`,
  };
}

/** For each game, the phrases that never come with another result. */
function tellingPhrases(games: readonly Summed[]): Phrase[][] {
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
function signOf(games: readonly Phrase[][], side: Side): boolean | undefined {
  const signs = tally(
    games.flatMap((phrases) => {
      const said = verdictsIn(phrases).at(-1)?.outcome ?? lastNamed(phrases);
      return said ? said === side : [];
    }),
  );
  return [true, false].find((sign) => (signs.get(sign) ?? 0) > 0.8 * games.length);
}

/** The one side that is named apart from the totals. */
function lastNamed(phrases: readonly Phrase[]): Side | undefined {
  const wordy = phrases.filter(({ shape }) => !shape.includes('#'));
  const terms = (wordy.length > 0 ? wordy : phrases).flatMap((phrase) => phrase.terms);
  const lead =
    terms.filter(({ side }) => side === 'user').length -
    terms.filter(({ side }) => side === 'computer').length;
  return lead === 0 ? undefined : lead > 0 ? 'user' : 'computer';
}

function rightly({ tricks, game }: Summed): string {
  const score = ownScore(tricks, game.scoring);
  return `At ${score.user} to ${score.computer}, ${RESULTS[outcomeOf(score)]}.`;
}

/**
 * The games to blame when two results have the same closing words. Unless wins and losses are
 * alike, the likely cause is that the program has no case for a draw.
 */
function sameWords(games: readonly Summed[], silent: readonly Summed[]): Failure[] {
  const isDraw = (it: Summed): boolean => resultOf(it) === 'draw';
  const isUserSilent = silent.some((it) => resultOf(it) === 'user');
  const isComputerSilent = silent.some((it) => resultOf(it) === 'computer');
  const failing = isUserSilent && isComputerSilent ? silent : games.filter(isDraw);
  return (failing.length > 0 ? failing : silent).map((it) => ({
    sample: it.sample,
    place: it.summary.at(-1),
    message: `${rightly(it)} Nothing in the closing words tells that from another result.`,
  }));
}

function reversed(games: readonly Summed[], telling: readonly Phrase[][]): Failure[] {
  return games.flatMap((it, index) => {
    const result = resultOf(it);
    const place = at(telling, index).at(-1);
    if (result === 'draw' || !place) return [];
    const message = `${rightly(it)} The program names the ${otherSide(result)}: "${quoteAt(it.sample.script, place)}".`;
    return { sample: it.sample, place, message };
  });
}
