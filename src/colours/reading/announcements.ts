import { at, tally } from '../../util/lists.ts';
import type { Side } from '../match-up.ts';
import { type Claim, claimIn, isCount, isTrickWord } from './claims.ts';
import { movedAfterCards, placedByNumber } from './headings.ts';
import { isUnderstood, isVerb, type Phrase } from './phrases.ts';
import type { Quote, Script } from './script.ts';
import { verdictsIn } from './verdicts.ts';

// Stage 6, for the tricks of one game. The rules say where they must end, so a phrase that names a
// side at most of those places is how this program announces one, whatever its other words are.
// A phrase counts anywhere else only if it is of that pattern, or is understood word for word.

export interface StatedTrick {
  /** `undefined` where a program's games show its tricks, but not how it names their winners. */
  readonly winner: Side | undefined;
  /** How many cards had been turned when it was taken. */
  readonly end: number;
  readonly place: Quote;
  /** False if the side is only named, among words that are not understood. */
  readonly isPlain: boolean;
}

export interface Announcements {
  readonly tricks: readonly StatedTrick[];
  /** The phrases of each gap, without those that come with nearly every card. */
  readonly gaps: readonly Phrase[][];
}

/** The winner of the trick that ends after each number of cards. */
export type Ends = ReadonlyMap<number, Side>;

/** Like a phrase's shape, but the same for either side and for one or many. */
export function patternOf({ terms }: Phrase): string {
  return terms
    .filter(({ sense }) => sense !== 'small')
    .map((term) => {
      if (term.side) return '*';
      if (term.colours || term.value !== undefined) return '#';
      return isVerb(term) ? '!' : term.word.slice(0, 4);
    })
    .join(' ');
}

export function announcementsIn(
  script: Script,
  all: readonly Phrase[][],
  due: Ends,
): Announcements {
  const gaps = withoutLabels(all);
  const inside = new Set(gaps.slice(1, -1).flat().map(patternOf));
  const isHeading = (phrase: Phrase): boolean =>
    phrase.row === script.cards[0]?.row
      ? phrase === gaps[0]?.at(-1)
      : inside.has(patternOf(phrase)) && !phrase.terms.some(({ colours }) => colours);
  const readFrom = (each: readonly Phrase[][]): Announcements => ({
    gaps: each,
    tricks: tricksIn(script, each, due),
  });
  const fits = ({ tricks }: Announcements): boolean =>
    tricks.length === due.size && tricks.every(({ end, winner }) => due.get(end) === winner);

  const after = readFrom(gaps);
  if (fits(after)) return after;
  const before = readFrom(movedAfterCards(script, gaps, isHeading));
  const heading = claimIn(at(gaps, 0).slice(-2).filter(isHeading));
  const opensWithTrick = heading && inside.has(patternOf(heading.phrase)) && heading.hasVerb;
  if (fits(before) || opensWithTrick) return before;
  const numbered =
    after.tricks.every(({ end }) => end === gaps.length - 1) && readFrom(placedByNumber(gaps));
  return numbered && fits(numbered) ? numbered : after;
}

/** Drops what is said of nearly every card, such as "You turn over", from between the cards. */
function withoutLabels(gaps: readonly Phrase[][]): Phrase[][] {
  const repeats = tally(gaps.flatMap((gap) => [...new Set(gap.map(({ shape }) => shape))]));
  const isLabel = ({ shape }: Phrase): boolean => (repeats.get(shape) ?? 0) > gaps.length / 2;
  return gaps.map((gap, turned) => {
    if (turned === 0) return gap;
    // After the last card, drop a label only the first time. A repeat of it is the final score.
    const seen = new Set<string>();
    return gap.filter((phrase) => !isLabel(phrase) || seen.size === seen.add(phrase.shape).size);
  });
}

function tricksIn(script: Script, gaps: readonly Phrase[][], due: Ends): StatedTrick[] {
  const claims = gaps.slice(1, -1).flatMap((gap) => claimIn(gap) ?? []);
  const isDue = ({ phrase }: Claim): boolean => due.has(phrase.turned);
  const patterns = (each: readonly Claim[]): Map<string, number> =>
    tally(each.map(({ phrase }) => patternOf(phrase)));
  const [everywhere, atEnds] = [patterns(claims), patterns(claims.filter(isDue))];
  const isAllClaimed = claims.filter(isDue).length === due.size - Number(due.has(gaps.length - 1));

  const announced = claims.filter(({ phrase, hasVerb }) => {
    const hits = atEnds.get(patternOf(phrase)) ?? 0;
    if (2 * hits > (everywhere.get(patternOf(phrase)) ?? 0)) return true;
    if (hits === 0 && (isAllClaimed || isCount(phrase.terms))) return isExplicit(phrase);
    return hasVerb || isUnderstood(phrase);
  });
  const last = lastAnnouncement(script, gaps.at(-1) ?? [], announced, due);
  return [...announced, ...(last ? [last] : [])].map(({ side, phrase, hasVerb }) => ({
    winner: side,
    end: phrase.turned,
    place: phrase,
    isPlain: hasVerb || isUnderstood(phrase),
  }));
}

/** As "Computer wins the trick" is. */
function isExplicit(phrase: Phrase): boolean {
  const { terms } = phrase;
  const hasTrick = terms.some(({ word }) => word === 'trick');
  return hasTrick && terms.some(isVerb) && isUnderstood(phrase) && !isCount(terms);
}

/** After the last card, "User wins" may be a trick or the verdict. */
function lastAnnouncement(
  { cards }: Script,
  gap: readonly Phrase[],
  earlier: readonly Claim[],
  due: Ends,
): Claim | undefined {
  const known = new Set(earlier.map(({ phrase }) => patternOf(phrase)));
  const isKnown = (phrase: Phrase): boolean => known.has(patternOf(phrase));
  const phrase =
    gap.slice(0, 3).find(isKnown) ?? gap.find(({ terms }) => terms.some(({ side }) => side));
  const claim = phrase && claimIn([phrase]);
  if (!claim || isExplicit(phrase)) return claim;

  const isBesideCards = phrase.row === cards[phrase.turned - 1]?.row;
  const hasVerdictAfter = verdictsIn(gap.slice(gap.indexOf(phrase) + 1)).length > 0;
  const isDue = due.has(phrase.turned);
  // A bare name might start a line of totals, and a name with a verb might be the verdict. So the
  // first must stand beside cards, and the second must have a verdict after it.
  const standsAsOne = claim.hasVerb ? hasVerdictAfter : isBesideCards;
  if (isKnown(phrase)) {
    const fillsGap = isDue && (isBesideCards || !claim.hasVerb);
    return [phrase.terms.some(isTrickWord), standsAsOne, fillsGap].includes(true)
      ? claim
      : undefined;
  }
  const isNewWording = standsAsOne
    ? isDue || runsOn(phrase, known)
    : hasVerdictAfter && isFirstForSide(claim, earlier, due);
  return isNewWording && !isCount(phrase.terms) ? claim : undefined;
}

/** Accepts an unknown wording for a side's first trick, where the rules give that side a trick. */
function isFirstForSide({ side, phrase }: Claim, earlier: readonly Claim[], due: Ends): boolean {
  const isFirst = !earlier.some((claim) => claim.side === side);
  return isFirst && due.get(phrase.turned) === side && !phrase.shape.includes('#');
}

/** As a known announcement does in a text without line ends: "User wins Final score". */
function runsOn(phrase: Phrase, known: ReadonlySet<string>): boolean {
  const pattern = patternOf(phrase);
  return [...known].some((each) => each.includes('!') && pattern.startsWith(`${each} `));
}
