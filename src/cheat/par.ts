import { parseSeed } from '../cards/seed.ts';
import { range } from '../shared/lists.ts';
import type { DailyTerms } from './daily.ts';
import { playOn } from './dealer.ts';
import { HUMAN } from './levels.ts';
import { PLAYERS } from './players/levels.ts';
import { dealFrom, placeOf } from './rules.ts';
import type { Par } from './schemas.ts';

/** Par is the expert's result when it plays the human's seat, seeing only what that seat sees. */
export function parOf({ level, rules, ...terms }: DailyTerms): Par {
  const seed = parseSeed(terms.seed);
  const players = range(rules.seats).map((seat) => PLAYERS[seat === HUMAN ? 'expert' : level]);
  const end = playOn({ seed, players }, dealFrom(seed, rules));
  return { place: placeOf(end, HUMAN), turns: end.turns.length };
}
