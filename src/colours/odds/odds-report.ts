import { at, sum } from '../../shared/lists.ts';
import type { MatchUp, Opponent, Outcome, Scoring, Side } from '../match-up.ts';
import type { Sequence } from '../sequence.ts';
import { namedReply } from './best-reply.ts';
import { countBestReply, type Odds, type OddsCounter, type Shares } from './odds.ts';
import { fairRace } from './race.ts';
import { type RaceReport, reportRace } from './race-report.ts';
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
  readonly race: Pick<RaceReport, 'alone' | 'states'> & { readonly tosses: number };
}

export function reportOdds(odds: Odds): OddsReport {
  const { user, computer, scoring, source, size, total } = odds;
  const exact = (count: number): ExactCount => (Number.isSafeInteger(total) ? count : null);
  const { probability, alone, states } = reportRace(fairRace(odds));
  return {
    user,
    computer,
    scoring,
    total: exact(total),
    ...reportShares(odds),
    firstTrick: reportShares(odds.firstTrick),
    coins: probability,
    margins: odds.margins.map(({ lead, count }) => ({
      lead,
      count: exact(count),
      probability: count / total,
    })),
    source,
    size,
    race: { tosses: at(states, 0).tosses, alone, states },
  };
}

function reportShares<Key extends string>(shares: Shares<Key>): Shares<Key, ExactCount> {
  const entries = Object.entries<number>(shares.counts);
  const isExact = Number.isSafeInteger(sum(entries.map(([, count]) => count)));
  const counts = Object.fromEntries(entries.map(([key, count]) => [key, isExact ? count : null]));
  return { counts: counts as Record<Key, ExactCount>, probability: shares.probability };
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
