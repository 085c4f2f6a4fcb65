import { expect, test } from 'vitest';
import { dealFrom, playGame } from '../../src/colours/game.ts';
import { answerWith, formatChallenge, parseChallenge } from '../../src/colours/links/challenge.ts';
import { formatSetUp, parseSetUp } from '../../src/colours/links/set-up.ts';
import { call, json, post } from '../support/api.ts';
import { decks, fc, matchUps, seeds } from '../support/arbitraries.ts';
import { fixture } from '../support/fixtures.ts';

const absent = (values) => fc.option(values, { nil: undefined });
const CHAT_SAFE = /^[\w/-]+[a-z0-9]$/;

function expectRoundTrip(value, format, parse, cut) {
  const path = format(value);
  expect(path).toMatch(CHAT_SAFE);
  expect(parse(path)).toEqual(value);
  expect(parse(path.slice(0, cut % path.length))).toBeUndefined();
}

test('a set-up’s link is safe in a chat, reads back whole, and is never read when cut short', async () => {
  const setUps = matchUps.chain(({ user, computer, scoring }) =>
    fc.record({
      user: fc.constantFrom(user, user.length),
      opponent: fc.constantFrom('random', 'best', computer),
      scoring: fc.constant(scoring),
      seed: absent(seeds),
      deck: absent(decks),
    }),
  );
  await fc.assert(
    fc.property(setUps, fc.nat(), (setUp, cut) =>
      expectRoundTrip(setUp, formatSetUp, parseSetUp, cut),
    ),
  );
});

test('so is a challenge’s, answered or not', async () => {
  const deals = fc.oneof(
    seeds.map(dealFrom),
    decks.map((deck) => ({ seed: null, deck })),
  );
  await fc.assert(
    fc.property(matchUps, deals, fc.boolean(), fc.nat(), (matchUp, deal, isAnswered, cut) => {
      const game = playGame(matchUp, deal);
      const answer = isAnswered ? answerWith(game.user, game) : undefined;
      expectRoundTrip({ game, answer }, formatChallenge, parseChallenge, cut);
    }),
  );
});

// Released links must open for good. Add to this file; never change or remove a row.
test.each(fixture('links.json'))('the frozen link $path opens', async ({ path, holds }) => {
  expect(await (await call(path)).text()).toContain(holds);
  expect((await call(path.slice(0, -1))).status).toBe(404);
});

test.each([
  ['/ten', { user: 'RBR', computer: 'RBR' }, 'computer'],
  ['/ten', { user: 'RBR', seed: 'x'.repeat(101) }, 'seed'],
  ['/ten', { user: 'RBR', deck: dealFrom('x').deck }, 'deck'],
  ['/deal', { user: 'RBR', computer: 'RRRR' }, 'computer'],
])('%s refuses case %#', async (path, fields, field) => {
  expect(await json(post(path, fields))).toMatchObject({ status: 400, field });
});
