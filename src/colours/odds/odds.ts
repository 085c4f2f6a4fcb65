import { sum } from '../../shared/lists.ts';
import type { MatchUp, Outcome, Scoring, Side } from '../match-up.ts';
import { rivalsOf, type Sequence, swapColours } from '../sequence.ts';
import { countDecks, type DeckCounts, type Margin, outcomesOf } from './count-decks.ts';
import { FULL_PACK, isFullPack, type Supply } from './supply.ts';

export interface OddsCounter {
  readonly supply: Supply;
  count(matchUp: MatchUp): DeckCounts;
}

export interface Shares<Key extends string, Count = number> {
  readonly counts: Readonly<Record<Key, Count>>;
  readonly probability: Readonly<Record<Key, number>>;
}

/** Counts of 2^53 or more are rounded to about 14 digits. */
export interface Odds extends MatchUp, Supply, Shares<Outcome> {
  readonly total: number;
  readonly margins: readonly Margin[];
  readonly firstTrick: Shares<Side | 'nobody'>;
}

/**
 * The counter caches every result, as there are only 2,576 match-ups. Swapping the colours or the
 * sides gives a symmetric game, so one count fills four entries.
 */
export function createCounter(supply = FULL_PACK): OddsCounter {
  const cache = new Map<string, DeckCounts>();
  const keyOf = (user: Sequence, computer: Sequence, scoring: Scoring): string =>
    `${user} ${computer} ${scoring}`;

  function count({ user, computer, scoring }: MatchUp): DeckCounts {
    const cached = cache.get(keyOf(user, computer, scoring));
    if (cached) return cached;
    const counts = countDecks({ user, computer, scoring }, supply);
    for (const recolour of [(sequence: Sequence): Sequence => sequence, swapColours]) {
      cache.set(keyOf(recolour(user), recolour(computer), scoring), counts);
      cache.set(keyOf(recolour(computer), recolour(user), scoring), swapSides(counts));
    }
    return counts;
  }
  return { supply, count };
}

function swapSides({ game, margins, firstTrick }: DeckCounts): DeckCounts {
  return {
    margins: margins.map(({ lead, count }) => ({ lead: 0 - lead, count })).reverse(),
    game: { ...game, user: game.computer, computer: game.user },
    firstTrick: { ...firstTrick, user: firstTrick.computer, computer: firstTrick.user },
  };
}

const fullPack = createCounter();

/** Only the full pack's counter is shared, because caching every size would exhaust memory. */
export function counterFor(supply: Supply): OddsCounter {
  return isFullPack(supply) ? fullPack : createCounter(supply);
}

export function oddsOf(matchUp: MatchUp, { supply, count }: OddsCounter = fullPack): Odds {
  const { user, computer, scoring } = matchUp;
  const { margins, firstTrick } = count(matchUp);
  return {
    user,
    computer,
    scoring,
    ...supply,
    ...oddsOver(margins),
    firstTrick: chancesOf(firstTrick),
  };
}

export function oddsOver(
  margins: readonly Margin[],
): Pick<Odds, 'total' | 'counts' | 'probability' | 'margins'> {
  const counts = outcomesOf(margins);
  return { total: sum(Object.values(counts)), ...chancesOf(counts), margins };
}

export function chancesOf<Key extends string>(counts: Readonly<Record<Key, number>>): Shares<Key> {
  const total = sum(Object.values<number>(counts));
  const shares = Object.entries<number>(counts).map(([key, count]) => [key, count / total]);
  return { counts, probability: Object.fromEntries(shares) };
}

/** The reply with the most wins. Ties go to fewer losses, then to alphabetical order. */
export function countBestReply(
  user: Sequence,
  scoring: Scoring,
  { count }: OddsCounter = fullPack,
): Sequence {
  return rivalsOf(user)
    .map((computer) => ({ computer, ends: count({ user, computer, scoring }).game }))
    .reduce((best, next) => {
      // Compare the games that a reply does not win: that count is smaller, so it is rounded less.
      const edge =
        difference(best.ends.user + best.ends.draw, next.ends.user + next.ends.draw) ||
        difference(best.ends.user, next.ends.user);
      return edge > 0 ? next : best;
    }).computer;
}

/** Rounding must not break a tie between two counts that are too large to be exact. */
function difference(a: number, b: number): number {
  return !Number.isSafeInteger(a) && Math.abs(a - b) < a * 1e-13 ? 0 : a - b;
}
