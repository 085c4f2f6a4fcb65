import { sha256 } from '@noble/hashes/sha2.js';
import { parseSeed } from '../src/cards/seed.ts';
import { seededDeck } from '../src/cards/shuffle.ts';
import { dealFrom, playGame } from '../src/colours/game.ts';
import { SCORINGS, toMatchUp } from '../src/colours/match-up.ts';
import { countDecks } from '../src/colours/odds/count-decks.ts';
import { curveOf } from '../src/colours/odds/curve.ts';
import { createCounter } from '../src/colours/odds/odds.ts';
import { oddsTable } from '../src/colours/odds/odds-table.ts';
import { formatSupply, LARGEST_SIZE, SOURCES } from '../src/colours/odds/supply.ts';
import { parseSequence } from '../src/colours/sequence.ts';
import { findTricks } from '../src/colours/tricks.ts';
import { range } from '../src/shared/lists.ts';
import { compare, type Figure, type Trial, timed } from './measure.ts';

/** 51 draws take seven blocks of eight words. */
const BLOCKS = 7;
const matchUp = toMatchUp(parseSequence('RBR'), parseSequence('RRB'), 'tricks');
const seeds = range(20_000).map((n) => parseSeed(`bench-${n}`));

function games(count: number): Trial {
  const some = seeds.slice(0, count);
  return timed(() => {
    for (const seed of some) playGame(matchUp, dealFrom(seed));
  });
}

export async function* engine(): AsyncGenerator<Figure> {
  // The baseline's messages are encoded beforehand, so it is the hashing and nothing else.
  const encoder = new TextEncoder();
  const some = seeds.slice(0, 2000);
  const messages = some.flatMap((seed) =>
    range(BLOCKS).map((k) => encoder.encode(`v1:deck:${k}:${seed}`)),
  );
  const scans = timed(() => {
    for (const seed of some) findTricks(seededDeck(seed), matchUp);
  });
  const hashes = timed(() => {
    for (const message of messages) sha256(message);
  });
  yield {
    name: '2,000 shuffles and trick scans',
    baselineName: 'their SHA-256 blocks',
    unit: 'ms',
    atMost: 1.5,
    ...(await compare(301, scans, hashes)),
  };
}

export async function* odds(): AsyncGenerator<Figure> {
  const table = timed(() => SCORINGS.map((scoring) => oddsTable(3, scoring, createCounter())));
  yield {
    name: 'Length-3 odds table, both scorings',
    baselineName: '10,000 seeded games',
    unit: 'ms',
    atMost: 1,
    ...(await compare(15, table, games(10_000))),
  };
}

export async function* curves(): AsyncGenerator<Figure> {
  const longest = toMatchUp(parseSequence('RBRBB'), parseSequence('BRRRB'), 'cards');
  for (const source of SOURCES) {
    const supply = { source, size: LARGEST_SIZE };
    for (const each of [matchUp, longest]) {
      const curve = timed(() => curveOf(each, supply));
      yield {
        name: `A whole curve to ${formatSupply(supply)}, ${each.user} by ${each.scoring}`,
        baselineName: 'the count at that size',
        unit: 'ms',
        atMost: 1.5,
        ...(await compare(
          source === 'pack' ? 15 : 101,
          curve,
          timed(() => countDecks(each, supply)),
        )),
      };
    }
  }
}
