import { describe, expect, test } from 'vitest';
import { dealFrom, playGame } from '../../src/colours/game.ts';
import { bestReply } from '../../src/colours/odds/best-reply.ts';
import {
  chancesThrough,
  oddsAfter,
  positionsAlong,
  turningCard,
} from '../../src/colours/odds/chances.ts';
import { countDecks, countFrom } from '../../src/colours/odds/count-decks.ts';
import { experimentGame, standardError } from '../../src/colours/odds/experiment.ts';
import { countBestReply, counterFor, oddsOf } from '../../src/colours/odds/odds.ts';
import { fairRace, raceOdds } from '../../src/colours/odds/race.ts';
import { FULL_PACK } from '../../src/colours/odds/supply.ts';
import { allSequences, colourOf, rivalsOf } from '../../src/colours/sequence.ts';
import { fc, matchUps, seeds } from '../support/arbitraries.ts';
import { fixture } from '../support/fixtures.ts';
import { repeats, sample } from '../support/suite.ts';

test.each(fixture('odds.json'))('$user against $computer by $scoring', (row) => {
  expect(oddsOf(row)).toMatchObject({ counts: row.counts, total: 495_918_532_948_104 });
  if ('best' in row) expect(bestReply(row.user, row.scoring) === row.computer).toBe(row.best);
});

describe('brute force on a pack of twelve', () => {
  const TWELVE = { source: 'pack', size: 12 };
  const orders = Array.from({ length: 2 ** 12 }, (_, bits) =>
    Array.from({ length: 12 }, (_, place) => ((bits >> place) & 1 ? 'AH' : 'AS')),
  ).filter((deck) => deck.filter((card) => card === 'AH').length === 6);

  describe.each(['tricks', 'cards'])('by %s', (scoring) => {
    // Swapping the colours changes nothing, so the picks that start with black stand for all.
    test.each(sample([3, 4, 5]))(
      'agrees on the margins after every card, at length %i',
      (length) => {
        const picks = allSequences(length).filter((user) => user.startsWith('B'));
        for (const [n, user] of picks.entries()) {
          for (const computer of rivalsOf(user).filter(
            (_, index) => length === 3 || (index + n) % 8 === 0,
          )) {
            const matchUp = { user, computer, scoring };
            const expected = marginsByPrefix(matchUp);
            const positions = [...expected.keys()].map((turned) =>
              positionsAlong(matchUp, [...turned], TWELVE).at(-1),
            );
            expect(JSON.stringify(countFrom(matchUp, 'pack', positions))).toBe(
              JSON.stringify([...expected.values()]),
            );
          }
        }
      },
    );
  });

  /** For every run of colours that can be turned: the final leads of the orders that start with it. */
  function marginsByPrefix(matchUp) {
    const leads = new Map();
    for (const deck of orders) {
      const { score } = playGame(matchUp, { seed: null, deck });
      const colours = deck.map(colourOf).join('');
      for (let turned = 0; turned <= 12; turned++) {
        const counts = leads.get(colours.slice(0, turned)) ?? new Map();
        const lead = score.user - score.computer;
        leads.set(colours.slice(0, turned), counts.set(lead, (counts.get(lead) ?? 0) + 1));
      }
    }
    const rising = (counts) =>
      [...counts].sort(([a], [b]) => a - b).map(([lead, count]) => ({ lead, count }));
    return new Map([...leads].map(([turned, counts]) => [turned, rising(counts)]));
  }
});

test('a game’s chances are those of each card asked for alone, and end in its result', async () => {
  await fc.assert(
    fc.property(matchUps, seeds, fc.nat(52), (matchUp, seed, card) => {
      const game = playGame(matchUp, dealFrom(seed));
      const chances = chancesThrough(game);
      expect(chances[card]).toEqual(
        oddsAfter(matchUp, game.deck.slice(0, card).map(colourOf), counterFor(FULL_PACK))
          .probability,
      );
      expect(chances[52][game.outcome]).toBe(1);
      expect(oddsOf(matchUp).margins).toEqual(countDecks(matchUp).margins);
    }),
    { numRuns: repeats(15, 60) },
  );
});

test('a game turns on the card that raises its result’s chance most', () => {
  const chances = [0.5, 0.1, 0.3, 0.75, 1].map((user) => ({ user, computer: 1 - user, draw: 0 }));
  expect(turningCard(chances, 'user')).toBe(3);
});

// Source: Wikipedia, "Penney's game".
test.each([
  ['BBB', '99.49', 7],
  ['BBR', '93.54', 3],
  ['BRB', '80.11', 2],
  ['BRR', '88.29', 2],
])('the best reply to %s wins %s per cent, and %i to 1 with coins', (user, percent, toOne) => {
  const computer = bestReply(user, 'tricks');
  const { probability } = oddsOf({ user, computer, scoring: 'tricks' });
  expect((100 * probability.computer).toFixed(2)).toBe(percent);
  expect(raceOdds(fairRace({ user, computer })).user).toEqual([1n, BigInt(1 + toOne)]);
});

test('by cards, the best reply to BRB is not the rule of thumb’s', () => {
  expect(bestReply('BRB', 'cards')).toBe('RRB');
});

test('tied replies go to fewer losses, then to alphabetical order', () => {
  const count = ({ computer }) => ({
    game: computer < 'RBB' ? { user: 2, draw: 1 } : { user: 1, draw: 2 },
  });
  expect(countBestReply('BBB', 'tricks', { count })).toBe('RBB');
});

test('100,000 seeded games land within four standard errors', () => {
  const experiment = { user: 'RBR', computer: 'RRB', scoring: 'tricks', seed: 'x', games: 100_000 };
  const seen = { user: 0, computer: 0, draw: 0 };
  for (let n = 1; n <= experiment.games; n++) seen[experimentGame(experiment, n).outcome]++;
  for (const [outcome, chance] of Object.entries(oddsOf(experiment).probability)) {
    const error = Math.abs(seen[outcome] / experiment.games - chance);
    expect(error).toBeLessThan(4 * standardError(chance, experiment.games));
  }
});
