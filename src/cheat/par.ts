import { parseSeed } from '../cards/seed.ts';
import { range } from '../shared/lists.ts';
import { type DailyTerms, type Day, dailyTerms } from './daily.ts';
import { playOn } from './dealer.ts';
import { HUMAN } from './levels.ts';
import { PLAYERS } from './players/levels.ts';
import { dealFrom, placeOf } from './rules.ts';
import type { DailyDeal, Par } from './schemas.ts';

export function dailyDealOf(date: Day): DailyDeal {
  const terms = dailyTerms(date);
  return { date, ...terms, par: parOf(terms) };
}

/** Par is the expert's result when it plays the human's seat, seeing only what that seat sees. */
export function parOf({ level, rules, ...terms }: DailyTerms): Par {
  const seed = parseSeed(terms.seed);
  const players = range(rules.seats).map((seat) => PLAYERS[seat === HUMAN ? 'expert' : level]);
  const end = playOn({ seed, players }, dealFrom(seed, rules));
  return { place: placeOf(end, HUMAN), turns: end.turns.length };
}
