import { sum } from '../../shared/lists.ts';

/** A normal variable is within this many standard deviations of its mean 95% of the time. */
const Z = 1.96;
/** How much weight the worst case has, in the units of `unrelated` below. */
const CAUTION = 0.5;
const DIGITS = 10_000;

/** The games that were played from one deal. */
export interface DealScore {
  readonly games: number;
  readonly wins: number;
}

/**
 * The 95% interval for a share of wins. It is Agresti and Coull's, for as many independent games as these are
 * worth, and is rounded outwards.
 */
export function shareInterval(deals: readonly DealScore[]): [low: number, high: number] {
  const games = sum(deals.map((deal) => deal.games));
  const share = sum(deals.map((deal) => deal.wins)) / games;
  const worth = games / designEffect(deals, games, share);
  // This adds about two wins and two losses, which keeps it honest near 0 and 1.
  const padded = worth + Z ** 2;
  const centre = (share * worth + Z ** 2 / 2) / padded;
  const reach = Z * Math.sqrt((centre * (1 - centre)) / padded);
  return [
    Math.max(0, Math.floor((centre - reach) * DIGITS) / DIGITS),
    Math.min(1, Math.ceil((centre + reach) * DIGITS) / DIGITS),
  ];
}

/**
 * How many games are worth one independent game: the spread of wins between deals, over the spread
 * that unrelated games would have. It is under 1 when playing every seat cancels luck.
 *
 * One deal, or a share of 0 or 1, shows no spread at all. So the estimate starts from the worst
 * case, in which a whole deal is worth one game, and leaves it as evidence comes in.
 */
function designEffect(deals: readonly DealScore[], games: number, share: number): number {
  const gamesPerDeal = sum(deals.map((deal) => deal.games ** 2)) / games;
  const seen = sum(deals.map((deal) => (deal.wins - share * deal.games) ** 2));
  const unrelated = share * (1 - share) * (games - gamesPerDeal);
  return (seen + CAUTION * gamesPerDeal) / (unrelated + CAUTION);
}
