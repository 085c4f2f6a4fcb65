import { BadInput } from '../../shared/bad-input.ts';
import { type Faces, formatLetters } from '../faces.ts';
import { pickMethodOf, type Runs, type Side } from '../match-up.ts';
import { allRuns, LONGEST_RUN, parseRun, type Run } from '../sequence.ts';
import { partialMatches } from '../tricks.ts';
import { FAIR } from './coin.ts';
import {
  compareFractions,
  complementOf,
  decimalOf,
  type Fraction,
  toFraction,
} from './fraction.ts';

/*
 * Penney's own game: a coin is tossed until one of two runs comes up.
 *
 * Let a new gambler arrive before each toss and stake 1 that a run starts there, at fair odds,
 * letting the winnings ride while the tosses fit. The bets are fair, so on average the gamblers'
 * holdings grow by 1 a toss. That gives one equation for each run, and the two settle both the
 * chance and the mean wait from any position. With a fair coin this is Conway's rule.
 */

/** The functions here need two runs of which neither contains the other. See `checkRace`. */
export interface Race extends Runs {
  /** The chance of heads, which is red. */
  readonly heads: Fraction;
}

export interface RaceState {
  readonly matched: string;
  /** The user's chance of coming up first. */
  readonly user: Fraction;
  /** The mean number of tosses still to come. */
  readonly tosses: Fraction;
}

export function fairRace({ user, computer }: Runs): Race {
  return { user, computer, heads: FAIR };
}

/** Reads the computer's run, or gives `undefined` for `best`. */
export function parseReply(text: string): Run | undefined {
  return pickMethodOf(text) === 'best' ? undefined : parseRun(text);
}

export function isRace({ user, computer }: Readonly<Record<Side, string>>): boolean {
  return !user.includes(computer) && !computer.includes(user);
}

/** Refuses two runs if one contains the other. `faces` is how the message spells them. */
export function checkRace(runs: Runs, faces: Faces): void {
  if (isRace(runs)) return;
  const [short = '', long = ''] = [runs.user, runs.computer]
    .map((run) => formatLetters(run, faces))
    .sort((a, b) => a.length - b.length);
  const why =
    short === long
      ? `Both sides have ${long}, so they would always finish together`
      : `${long} contains ${short}, so it can never come up before ${short} does`;
  throw new BadInput(`${why}. That is no race: change one of the runs.`, 'computer');
}

/** Money is counted in parts, so many to a stake of 1 that every payout is a whole number of them. */
function partsInStake([top, bottom]: Fraction): bigint {
  return (top * (bottom - top)) ** BigInt(LONGEST_RUN);
}

/** What the gamblers who bet on `run` hold after `tosses`, in parts. */
function holdings(tosses: string, run: string, heads: Fraction): bigint {
  const [top, bottom] = heads;
  let payout = partsInStake(heads);
  let total = 0n;
  for (let length = 1; length <= run.length; length++) {
    payout = (payout * bottom) / (run[length - 1] === 'R' ? top : bottom - top);
    if (tosses.endsWith(run.slice(0, length))) total += payout;
  }
  return total;
}

/** Conway's leading number: an overlap of one counts 1, of two 2, of three 4, and so on. */
export function conwayNumber(tosses: string, run: string): number {
  return Number(holdings(tosses, run, FAIR)) / 2;
}

/** The chance that the next tosses are exactly this run. */
export function chanceOfRun(run: Run, [top, bottom]: Fraction): Fraction {
  const ways = [...run].reduce((all, toss) => all * (toss === 'R' ? top : bottom - top), 1n);
  return toFraction(ways, bottom ** BigInt(run.length));
}

/** The mean number of tosses until a run comes up, with no rival. */
export function waitAlone(run: Run, heads: Fraction): Fraction {
  return toFraction(holdings(run, run, heads), partsInStake(heads));
}

/** The user's chance from a partial match. It is not in lowest terms, which are slow to find. */
function userShare({ user, computer, heads }: Race, matched = ''): [wins: bigint, whole: bigint] {
  const edge = (tosses: string): bigint =>
    holdings(tosses, user, heads) - holdings(tosses, computer, heads);
  const afterLoss = edge(computer);
  return [edge(matched) - afterLoss, edge(user) - afterLoss];
}

export function raceFrom(race: Race, matched: string): RaceState {
  const { user, computer, heads } = race;
  const [wins, whole] = userShare(race, matched);
  const held = (tosses: string): bigint => holdings(tosses, user, heads);
  const gain = wins * held(user) + (whole - wins) * held(computer) - whole * held(matched);
  return {
    matched,
    user: toFraction(wins, whole),
    tosses: toFraction(gain, whole * partsInStake(heads)),
  };
}

export function raceStates(race: Race): RaceState[] {
  return partialMatches(race).map((matched) => raceFrom(race, matched));
}

/** Each side's exact chance of coming up first. The two tops are the odds, in lowest terms. */
export function raceOdds(race: Race): Record<Side, Fraction> {
  const user = toFraction(...userShare(race));
  return { user, computer: complementOf(user) };
}

export function raceChances(race: Race): Record<Side, number> {
  const { user, computer } = raceOdds(race);
  return { user: decimalOf(user), computer: decimalOf(computer) };
}

/** Gives `undefined` if the race is even. */
export function favouriteOf(race: Race): Side | undefined {
  const lead = compareFractions(userShare(race), FAIR);
  if (lead === 0) return undefined;
  return lead > 0 ? 'user' : 'computer';
}

/** The reply of the same length that is likeliest to come up first. A tie goes to the earlier tails. */
export function bestInRace<T extends Run>(user: T, heads: Fraction): T {
  return allRuns(user.length)
    .filter((computer) => computer !== user)
    .map((computer) => ({ computer, share: userShare({ user, computer, heads }) }))
    .reduce((best, next) => (compareFractions(next.share, best.share) < 0 ? next : best))
    .computer as T;
}

/**
 * With a fair coin, following best replies ends in a cycle, `ring`. `leadIn` is the runs that come
 * before it.
 */
export function ringFrom(user: Run): Record<'leadIn' | 'ring', Run[]> {
  const chain: Run[] = [];
  let run = user;
  for (; !chain.includes(run); run = bestInRace(run, FAIR)) chain.push(run);
  return { leadIn: chain.slice(0, chain.indexOf(run)), ring: chain.slice(chain.indexOf(run)) };
}
