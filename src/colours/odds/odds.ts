import { sum } from '../../util/lists.ts';
import type { MatchUp, Outcome, Scoring, Side } from '../match-up.ts';
import { rivalsOf, type Sequence, swapColours } from '../sequence.ts';
import { coinChances } from './coins.ts';
import { countDecks, type DeckCounts, type Margin, outcomesOf } from './count-decks.ts';

export type Counter = (matchUp: MatchUp) => DeckCounts;

interface Shares<Key extends string> {
  readonly counts: Readonly<Record<Key, number>>;
  readonly probability: Readonly<Record<Key, number>>;
}

export interface Odds extends MatchUp, Shares<Outcome> {
  readonly total: number;
  readonly margins: readonly Margin[];
  readonly firstTrick: Shares<Side | 'nobody'>;
  /** The chance of coming up first if the colours were tosses of a fair coin. */
  readonly coins: Readonly<Record<Side, number>>;
}

/**
 * A counter that remembers: there are only 2,576 match-ups. Swapping colours or sides changes
 * nothing else, so one count serves four of them.
 */
export function createCounter(): Counter {
  const known = new Map<string, DeckCounts>();
  const keyOf = (user: Sequence, computer: Sequence, scoring: Scoring): string =>
    `${user} ${computer} ${scoring}`;

  return ({ user, computer, scoring }) => {
    const remembered = known.get(keyOf(user, computer, scoring));
    if (remembered) return remembered;
    const counts = countDecks({ user, computer, scoring });
    for (const recolour of [(sequence: Sequence): Sequence => sequence, swapColours]) {
      known.set(keyOf(recolour(user), recolour(computer), scoring), counts);
      known.set(keyOf(recolour(computer), recolour(user), scoring), swapSides(counts));
    }
    return counts;
  };
}

function swapSides({ game, margins, firstTrick }: DeckCounts): DeckCounts {
  return {
    margins: margins.map(({ lead, count }) => ({ lead: 0 - lead, count })).reverse(),
    game: { ...game, user: game.computer, computer: game.user },
    firstTrick: { ...firstTrick, user: firstTrick.computer, computer: firstTrick.user },
  };
}

const sharedCounter = createCounter();

export function oddsOf(matchUp: MatchUp, count: Counter = sharedCounter): Odds {
  const { user, computer, scoring } = matchUp;
  const counts = count(matchUp);
  const { margins, ...totals } = oddsOver(counts.margins);
  return {
    user,
    computer,
    scoring,
    ...totals,
    firstTrick: chancesOf(counts.firstTrick),
    coins: coinChances(user, computer),
    margins,
  };
}

/** All of the odds that follows from the final margins. */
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
  count: Counter = sharedCounter,
): Sequence {
  return rivalsOf(user)
    .map((computer) => ({ computer, ends: count({ user, computer, scoring }).game }))
    .reduce((best, next) => {
      const edge = next.ends.computer - best.ends.computer || best.ends.user - next.ends.user;
      return edge > 0 ? next : best;
    }).computer;
}
