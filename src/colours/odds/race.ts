import { range, sum } from '../../shared/lists.ts';
import type { Picks, Side } from '../match-up.ts';
import { rivalsOf, type Sequence } from '../sequence.ts';
import { partialMatches } from '../tricks.ts';

/*
 * Penney's own game: a fair coin is tossed until one of two picks comes up.
 *
 * Let a new gambler arrive before each toss and stake 1 that a pick starts there, doubling on each
 * toss that fits. After any run of tosses, the gamblers still in hold twice Conway's number of the
 * run and the pick. The bets are fair, so on average their holdings grow by 1 a toss. That gives one
 * equation for each pick, and the two settle both the chance and the mean wait from any position.
 */

/** A fraction in its lowest terms. */
export type Fraction = readonly [top: number, bottom: number];

export interface RaceState {
  readonly matched: string;
  /** The user's chance of coming up first. */
  readonly user: Fraction;
  /** The mean number of tosses still to come. */
  readonly tosses: Fraction;
}

/** The lengths at which the end of `colours` is the start of `pick`, rising. */
export function overlaps(colours: string, pick: string): number[] {
  return range(colours.length)
    .map((index) => index + 1)
    .filter((length) => colours.endsWith(pick.slice(0, length)));
}

/** Conway's leading number: an overlap of one counts 1, of two 2, of three 4, and so on. */
export function conwayNumber(colours: string, pick: string): number {
  return sum(overlaps(colours, pick).map((length) => 2 ** (length - 1)));
}

/** The mean number of tosses until a pick comes up, with no rival. */
export function waitAlone(pick: Sequence): number {
  return 2 * conwayNumber(pick, pick);
}

export function raceFrom({ user, computer }: Picks, matched: string): RaceState {
  const edge = (colours: string): number =>
    conwayNumber(colours, user) - conwayNumber(colours, computer);
  const whole = edge(user) - edge(computer);
  const wins = edge(matched) - edge(computer);
  const held =
    wins * conwayNumber(user, user) +
    (whole - wins) * conwayNumber(computer, user) -
    whole * conwayNumber(matched, user);
  return { matched, user: toFraction(wins, whole), tosses: toFraction(2 * held, whole) };
}

export function raceStates(picks: Picks): RaceState[] {
  return partialMatches(picks).map((matched) => raceFrom(picks, matched));
}

/** The odds of each pick coming up first, in lowest terms. */
export function raceOdds(picks: Picks): Record<Side, number> {
  const [wins, whole] = raceFrom(picks, '').user;
  return { user: wins, computer: whole - wins };
}

export function raceChances(picks: Picks): Record<Side, number> {
  const { user, computer } = raceOdds(picks);
  return { user: user / (user + computer), computer: computer / (user + computer) };
}

/** The reply that is likeliest to come up first. */
export function bestInRace(user: Sequence): Sequence {
  const chance = (computer: Sequence): number => raceChances({ user, computer }).computer;
  return rivalsOf(user).reduce((best, next) => (chance(next) > chance(best) ? next : best));
}

/** Following best replies ends in a cycle, `ring`. `leadIn` is the picks that come before it. */
export function ringFrom(user: Sequence): Record<'leadIn' | 'ring', Sequence[]> {
  const chain: Sequence[] = [];
  let pick = user;
  for (; !chain.includes(pick); pick = bestInRace(pick)) chain.push(pick);
  return { leadIn: chain.slice(0, chain.indexOf(pick)), ring: chain.slice(chain.indexOf(pick)) };
}

export function decimalOf([top, bottom]: Fraction): number {
  return top / bottom;
}

function toFraction(top: number, bottom: number): Fraction {
  const divisor = greatestDivisor(top, bottom);
  return [top / divisor, bottom / divisor];
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}
