import { parseSeed } from '../cards/seed.ts';
import { range } from '../shared/lists.ts';
import type { DailyTerms } from './daily.ts';
import { playOn } from './dealer.ts';
import { HUMAN } from './levels.ts';
import { PLAYERS } from './players/levels.ts';
import { dealFrom, placeOf } from './rules.ts';
import type { Par } from './schemas.ts';

/** How the expert does in the human's seat. Like any player, it sees only that seat's view. */
export function parOf({ level, rules, ...terms }: DailyTerms): Par {
  const seed = parseSeed(terms.seed);
  const players = range(rules.seats).map((seat) => PLAYERS[seat === HUMAN ? 'expert' : level]);
  const end = playOn({ seed, players }, dealFrom(seed, rules));
  return { place: placeOf(end, HUMAN), turns: end.turns.length };
}
