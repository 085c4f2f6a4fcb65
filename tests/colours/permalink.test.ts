import { expect, test } from 'vitest';
import { dealFrom, playGame } from '../../src/colours/game.ts';
import { formatPermalink, parsePermalink } from '../../src/colours/links/permalink.ts';
import { decks, fc, matchUps, seeds } from '../support/arbitraries.ts';

const deals = fc.oneof(
  seeds.map(dealFrom),
  decks.map((deck) => ({ seed: null, deck })),
);
const games = fc.tuple(matchUps, deals).map(([matchUp, deal]) => playGame(matchUp, deal));

test('a permalink round-trips, in characters that chat apps keep', async () => {
  await fc.assert(
    fc.property(games, (game) => {
      const path = formatPermalink(game);
      expect(path).toMatch(/^[\w/-]+[a-z0-9]$/);
      expect(parsePermalink(path)).toEqual(game);
    }),
  );
});

test('a link cut short or with one character changed opens no game', async () => {
  await fc.assert(
    fc.property(games, fc.nat(), fc.constantFrom(...'RBas0-_/'), (game, n, typo) => {
      const path = formatPermalink(game);
      const place = n % path.length;
      fc.pre(path[place] !== typo);
      expect(parsePermalink(path.slice(0, place))).toBeUndefined();
      expect(parsePermalink(path.slice(0, place) + typo + path.slice(place + 1))).toBeUndefined();
    }),
  );
});
