import { deflateRawSync } from 'node:zlib';
import { parseSeed } from '../src/cards/seed.ts';
import { playOn } from '../src/cheat/dealer.ts';
import { RULES_V1, type Rules, VARIANTS } from '../src/cheat/house-rules.ts';
import { HUMAN, levelsFor } from '../src/cheat/levels.ts';
import { formatGame } from '../src/cheat/link/code.ts';
import { formatActions } from '../src/cheat/notation.ts';
import { PLAYERS } from '../src/cheat/players/levels.ts';
import { dealFrom } from '../src/cheat/rules.ts';
import { hexDigest } from '../src/shared/digest.ts';
import { at, range } from '../src/shared/lists.ts';
import type { Figure } from './measure.ts';
import { careful } from './rivals.ts';

const GAMES = 960;
const START = 'https://same-deal.netlify.app/cheat/replay/';

/** The lengths of a game's link, and of one that held its stored moves, deflated. */
function lengthsOf(rules: Rules, n: number): { link: number; deflated: number } {
  const seed = parseSeed(hexDigest(`link-${n}`, 24));
  const levels = levelsFor(rules);
  const level = at(levels, Math.floor(n / VARIANTS.length) % levels.length);
  const players = range(rules.seats).map((seat) => (seat === HUMAN ? careful : PLAYERS[level]));
  const state = playOn({ seed, players }, dealFrom(seed, rules));
  const deflated = deflateRawSync(`${seed} ${formatActions(state)}`).toString('base64url');
  const code = formatGame({ level, seed, state, seat: HUMAN });
  return { link: (START + code).length, deflated: (START + deflated).length };
}

export function* links(): Generator<Figure> {
  for (const [name, sets] of [
    ['the default rules', [RULES_V1]],
    ['every set of rules', VARIANTS],
  ] as const) {
    const games = range(GAMES).map((n) => lengthsOf(at(sets, n % sets.length), n));
    for (const percentile of [50, 99]) {
      const of = (kind: 'link' | 'deflated'): number =>
        at(
          games.map((game) => game[kind]).sort((a, b) => a - b),
          Math.ceil((GAMES * percentile) / 100) - 1,
        );
      yield {
        name: `A Cheat link under ${name}, ${percentile}th percentile`,
        unit: 'characters',
        value: of('link'),
        baselineName: 'deflated',
        baseline: of('deflated'),
        atMost: 1,
      };
    }
  }
}
