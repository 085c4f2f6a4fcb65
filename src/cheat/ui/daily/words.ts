import { plural } from '../../../shared/words.ts';
import type { Day } from '../../daily.ts';
import type { Par } from '../../schemas.ts';
import { nameDay } from './days.ts';
import type { DayResult } from './tries.ts';

export function nameDeal(day: Day): string {
  return `The deal of ${nameDay(day)}`;
}

export function describePar({ place, turns }: Par): string {
  return place
    ? `Par: the expert won in ${plural(turns, 'turn')}.`
    : 'Par: the expert lost this one.';
}

export function describeResult({ hasWon, turns, cardsLeft }: DayResult): string {
  return hasWon ? `Won in ${plural(turns, 'turn')}` : `Lost with ${plural(cardsLeft, 'card')} left`;
}

export function compareWithPar({ hasWon, turns }: DayResult, par: Par): string {
  if (!par.place)
    return hasWon ? 'Beat par: the expert lost' : 'Level with par: the expert lost too';
  if (!hasWon) return `Par was a win in ${plural(par.turns, 'turn')}`;
  if (turns === par.turns) return 'Level with par';
  const apart = plural(Math.abs(turns - par.turns), 'turn');
  return `${apart} ${turns < par.turns ? 'under' : 'over'} par`;
}

export function nameStreak(days: number): string {
  return `${days}-day streak`;
}

export interface ShareDetails {
  readonly day: Day;
  readonly result: DayResult;
  readonly par: Par | undefined;
  readonly streak: number;
  readonly link: string;
}

/** Returns a result to paste into a chat. It names no card or rival, so it spoils nothing. */
export function formatShareText({ day, result, par, streak, link }: ShareDetails): string {
  const { hasWon, bluffs, caught, calls, rightCalls } = result;
  return [
    `Same Deal: Cheat, ${nameDay(day)}`,
    `${hasWon ? '🏆' : '🃏'} ${describeResult(result)}`,
    par && `⛳ ${compareWithPar(result, par)}`,
    `🎭 ${bluffs ? `${plural(bluffs, 'bluff')}, ${caught} caught` : 'No bluffs'}`,
    calls > 0 && `📣 ${rightCalls} of ${plural(calls, 'call')} right`,
    streak > 1 && `🔥 ${nameStreak(streak)}`,
    link,
  ]
    .filter(Boolean)
    .join('\n');
}
