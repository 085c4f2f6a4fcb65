import { sum } from '../../shared/lists.ts';
import type { MatchUp, Opponent, Outcome, Picks, Scoring, Side } from '../match-up.ts';
import type { Sequence } from '../sequence.ts';
import { namedReply } from './best-reply.ts';
import { countBestReply, type Odds, type OddsCounter, type Shares } from './odds.ts';
import { decimalOf, raceChances, raceFrom, raceStates, waitAlone } from './race.ts';
import { isFullPack, type Supply } from './supply.ts';

/** A count is null if the total is too large for a JSON number to hold exactly. */
type ExactCount = number | null;

/** Odds as the API, the library and the command give them. */
export interface OddsReport extends MatchUp, Shares<Outcome, ExactCount>, Supply {
  readonly total: ExactCount;
  readonly firstTrick: Shares<Side | 'nobody', ExactCount>;
  /** The chance of coming up first if the colours were tosses of a fair coin. */
  readonly coins: Readonly<Record<Side, number>>;
  readonly margins: readonly { lead: number; count: ExactCount; probability: number }[];
  readonly race: {
    readonly tosses: number;
    readonly alone: Readonly<Record<Side, number>>;
    readonly states: readonly { matched: string; user: number; tosses: number }[];
  };
}

export function reportOdds(odds: Odds): OddsReport {
  const { user, computer, scoring, source, size, total } = odds;
  const exact = (count: number): ExactCount => (Number.isSafeInteger(total) ? count : null);
  return {
    user,
    computer,
    scoring,
    total: exact(total),
    ...reportShares(odds),
    firstTrick: reportShares(odds.firstTrick),
    coins: raceChances(odds),
    margins: odds.margins.map(({ lead, count }) => ({
      lead,
      count: exact(count),
      probability: count / total,
    })),
    source,
    size,
    race: reportRace(odds),
  };
}

function reportShares<Key extends string>(shares: Shares<Key>): Shares<Key, ExactCount> {
  const entries = Object.entries<number>(shares.counts);
  const isExact = Number.isSafeInteger(sum(entries.map(([, count]) => count)));
  const counts = Object.fromEntries(entries.map(([key, count]) => [key, isExact ? count : null]));
  return { counts: counts as Record<Key, ExactCount>, probability: shares.probability };
}

function reportRace(picks: Picks): OddsReport['race'] {
  return {
    tosses: decimalOf(raceFrom(picks, '').tosses),
    alone: { user: waitAlone(picks.user), computer: waitAlone(picks.computer) },
    states: raceStates(picks).map(({ matched, user, tosses }) => ({
      matched,
      user: decimalOf(user),
      tosses: decimalOf(tosses),
    })),
  };
}

/** Resolves an opponent to a sequence. Best replies are precomputed only for the full pack. */
export function replyFor(
  user: Sequence,
  opponent: Opponent,
  scoring: Scoring,
  counter: OddsCounter,
): Sequence {
  return opponent === 'best' && !isFullPack(counter.supply)
    ? countBestReply(user, scoring, counter)
    : namedReply(user, opponent, scoring);
}
