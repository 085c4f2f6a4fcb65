import { describe, expect, test } from 'vitest';
import { bestReply } from '../../src/colours/best-reply.ts';
import { coinOdds } from '../../src/colours/coins.ts';
import { countDecks } from '../../src/colours/count-decks.ts';
import { experimentGame, standardError } from '../../src/colours/experiment.ts';
import { playGame } from '../../src/colours/game.ts';
import { countBestReply, oddsOf } from '../../src/colours/odds.ts';
import { allSequences, rivalsOf } from '../../src/colours/sequence.ts';
import { fixture } from '../support/fixtures.ts';

test.each(fixture('odds.json'))('$user against $computer by $scoring', (row) => {
  expect(oddsOf(row)).toMatchObject({ counts: row.counts, total: 495_918_532_948_104 });
  if ('best' in row) expect(bestReply(row.user, row.scoring) === row.computer).toBe(row.best);
});

describe('brute force on a pack of twelve', () => {
  const orders = Array.from({ length: 2 ** 12 }, (_, bits) =>
    Array.from({ length: 12 }, (_, place) => ((bits >> place) & 1 ? 'AH' : 'AS')),
  ).filter((deck) => deck.filter((card) => card === 'AH').length === 6);

  function bruteForce(matchUp) {
    const game = { user: 0, computer: 0, draw: 0 };
    const firstTrick = { user: 0, computer: 0, nobody: 0 };
    for (const deck of orders) {
      const { outcome, tricks } = playGame(matchUp, { seed: null, deck });
      game[outcome]++;
      firstTrick[tricks[0]?.winner ?? 'nobody']++;
    }
    return { game, firstTrick };
  }

  describe.each(['tricks', 'cards'])('by %s', (scoring) => {
    test.each([3, 4, 5])('agrees on every match-up of length %i', (length) => {
      for (const user of allSequences(length)) {
        for (const computer of rivalsOf(user)) {
          const matchUp = { user, computer, scoring };
          expect(countDecks(matchUp, 6)).toEqual(bruteForce(matchUp));
        }
      }
    });
  });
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
  expect(coinOdds(user, computer)).toEqual({ user: 1, computer: toOne });
});

test('by cards, the best reply to BRB is not the rule of thumb’s', () => {
  expect(bestReply('BRB', 'cards')).toBe('RRB');
});

test('tied replies go to fewer losses, then to alphabetical order', () => {
  const count = ({ computer }) => ({ game: { computer: 5, user: computer < 'RBB' ? 2 : 1 } });
  expect(countBestReply('BBB', 'tricks', count)).toBe('RBB');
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
