import { readFileSync } from 'node:fs';
import * as library from 'same-deal/cheat';
import { describe, expect, test } from 'vitest';
import { shuffle } from '../../src/cards/shuffle.ts';
import { seededStream } from '../../src/cards/stream.ts';
import { moveOf } from '../../src/cheat/dealer.ts';
import { formatGame, parseReplayCode } from '../../src/cheat/link/code.ts';
import { moveBy } from '../../src/cheat/match/as-bot.ts';
import { awaitedSeat, makeBotMove, startGame } from '../../src/cheat/match/bot-game.ts';
import { botViewOf } from '../../src/cheat/match/bot-view.ts';
import { Scorer } from '../../src/cheat/match/result.ts';
import { hard } from '../../src/cheat/players/hard.ts';
import { viewOf as seatViewOf } from '../../src/cheat/view.ts';
import { call, json } from '../support/api.ts';
import { browserTest, useSite } from '../support/browser.ts';
import { slowTest } from '../support/suite.ts';

const { BadInput, deal, levels, makeMove, match, readLink, viewOf, writeLink } = library;
const { open } = useSite();
const CODE = readFileSync('build/library/cheat.js', 'utf8');

function playOut(start, player = levels.normal) {
  let game = start;
  while (game.toMove !== null) game = makeMove(game, player(viewOf(game)));
  return game;
}

// Every export is a promise for good. Add to this list with care, and never take from it.
test('it exports a dozen names, and its types name no internals', () => {
  const declared = readFileSync('build/types/app/library/cheat.d.ts', 'utf8');
  const [, types] = /^export type \{ (.*) \}/m.exec(declared);
  expect([...Object.keys(library).sort(), ...types.split(', ')].join(' ')).toBe(
    'BadInput deal levels makeMove match readLink viewOf writeLink Game Move Player View',
  );
  expect(new Set(declared.match(/(?<= from ')[^']+/g))).toEqual(
    new Set(['./cheat-types.js', '../../shared/bad-input.js']),
  );
  expect(CODE).not.toMatch(/^import |\brequire\(/m);
});

browserTest('a browser plays the same match', async () => {
  const before = (page) =>
    page.route('**/cheat.js', (route) =>
      route.fulfill({ body: CODE, contentType: 'text/javascript' }),
    );
  const page = await open('/privacy', { before });
  const result = await page.evaluate(
    `import('/cheat.js').then((it) => it.match(it.levels.expert, { games: 4, seed: 1 }))`,
  );
  expect(result).toEqual(await match(levels.expert, { games: 4, seed: 1 }));
});

describe('a game', () => {
  test('is dealt as the API deals it, and a move leaves it as it was', () => {
    const game = deal({ seed: 'hello', against: 'easy' });
    const next = makeMove(game, { type: 'play', rank: '4', cards: ['4D', '4S', '4C'] });
    expect(viewOf(game).hand.slice(0, 4)).toEqual(['3H', '4D', '4S', '4C']);
    expect(viewOf(next)).toMatchObject({ awaiting: 'call', step: 1, claim: { seat: 1 } });
    expect(viewOf(next, 1)).toMatchObject({ status: 'playing', awaiting: null, seat: 1 });
    expect(JSON.stringify(viewOf(next, 1))).not.toMatch(/cheats|hello/);
  });

  test('settles a play only once all your seats have answered, and any may be quickest', () => {
    const callers = Array.from({ length: 20 }, (_, seed) => {
      let game = deal({ seed, players: 4 });
      game = makeMove(game, levels.easy(viewOf(game)));
      for (const seat of [1, 2, 3]) {
        expect(viewOf(game)).toMatchObject({ seat, events: [{ settled: false, call: null }] });
        game = makeMove(game, { type: seat === 2 ? 'pass' : 'call' });
      }
      return viewOf(game).events[0].call.caller;
    });
    expect(new Set(callers)).toEqual(new Set([1, 3]));
  });

  test('goes into a link that the site opens, and comes back', async () => {
    const game = playOut(deal({ seed: 7, seat: 3, players: 2, ends: 'two-left' }));
    const link = writeLink(game);
    const read = readLink(`<https://deal.test${link}.json#review>`);
    expect([read, writeLink(read)]).toEqual([game, link]);
    expect(viewOf(read)).toEqual({ ...viewOf(game), slowerCalls: [] });
    const { seats } = await json(call(`${link}.json`));
    expect(seats.map((seat) => seat.name)).toEqual(['Bot 2', 'Badger', 'Heron', 'Bot 1']);
  });

  test('from a person’s link is written back as theirs', () => {
    const { bots, ...played } = parseReplayCode(writeLink(playOut(deal())).split('/').at(-1));
    const link = `/cheat/replay/${formatGame({ ...played, from: 3 })}`;
    expect(writeLink(readLink(link))).toBe(link);
  });
});

test.each(['adjacent', 'same'])(
  'a level plays from a bot’s view as from its own, under %s',
  (claims) => {
    const rules = { seats: 4, packs: 1, claims, ends: 'first-out' };
    let game = startGame({ level: 'normal', seed: 'same', seat: 2, bots: 1 }, rules);
    while (awaitedSeat(game) !== undefined) {
      const own = seatViewOf(game.state, 2);
      const draws = () => seededStream('draws', `${game.state.turns.length}`);
      const view = botViewOf(game, 2);
      const laidIn = (given) => ({ rank: 'A', cards: given.laid });
      expect(moveBy({ play: laidIn }, { ...view, awaiting: 'play' }).cards ?? []).toEqual(own.laid);
      const move = moveBy(hard, view, draws());
      if (!game.state.open) expect(move).toEqual(moveOf(hard.play(own, draws())));
      game = makeBotMove(game, move);
    }
  },
);

describe('a match', () => {
  const TERMS = { games: 9, seed: 'monday' };

  test('counts what its replays show, for each player', async () => {
    const players = [levels.hard, async (view) => levels.easy(view)];
    const { bots, games } = await match(players, { ...TERMS, claims: 'same', ends: 'two-left' });
    const replays = await Promise.all(games.map((it) => json(call(`${it.permalink}.json`))));
    for (const [index, bot] of bots.entries()) {
      const seatIn = (game) => (games[game].seat + index) % 4;
      const moves = (isOwn) =>
        replays.flatMap((replay, game) => replay.moves.filter((it) => isOwn(it, seatIn(game))));
      const plays = moves((move, seat) => move.seat === seat && move.cards.length > 0);
      const calls = moves((move, seat) => move.caller === seat);
      const places = replays.map((replay, game) => replay.seats[seatIn(game)].place);
      expect(games.map((game) => game.places[index])).toEqual(places);
      expect(bot).toMatchObject({
        share: places.filter((place) => place === 1).length / 9,
        plays: plays.length,
        bluffs: plays.filter((it) => it.cheat).length,
        bluffsCaught: plays.filter((it) => it.cheat && it.caller !== null).length,
        calls: calls.length,
        callsRight: calls.filter((it) => it.cheat).length,
      });
    }
  });

  test('of a level against itself is not one game four times', async () => {
    const { games } = await match(levels.normal, { ...TERMS, games: 4 });
    expect(new Set(games.map((game) => game.turns)).size).toBeGreaterThan(1);
  });

  test('is safe from a player who wrecks its view', async () => {
    function wreck(value) {
      if (typeof value !== 'object' || !value) return;
      for (const key of Object.keys(value)) {
        wreck(value[key]);
        value[key] = 0;
      }
    }
    const vandal = (view, randomBelow) => {
      const move = structuredClone(levels.hard(view, randomBelow));
      wreck(view);
      return move;
    };
    const tidy = await match(levels.hard, TERMS);
    expect(await match(vandal, TERMS)).toEqual(tidy);
  });

  test('says which game a player stopped, and can play that alone', async () => {
    const cause = new Error('oops');
    const player = (view) => {
      if (view.seat === 2) throw cause;
      return levels.easy(view);
    };
    const failure = { constructor: BadInput, cause, message: expect.stringContaining('"only":3') };
    await expect(match(player, TERMS)).rejects.toMatchObject(failure);
    await expect(match(player, { ...TERMS, only: 3 })).rejects.toMatchObject(failure);
    const { games } = await match(levels.easy, TERMS);
    expect((await match(levels.easy, { ...TERMS, only: 7 })).games).toEqual([games[6]]);
  });

  slowTest('has no link for a game that is too long', () => {
    const rules = { seats: 7, packs: 2, claims: 'adjacent', ends: 'first-out' };
    const terms = { level: 'easy', seed: 'long', seat: 0, bots: 7 };
    const randomBelow = seededStream('long', 'test');
    let game = startGame(terms, rules);
    // Every play is a lie that is called, so the game runs to the turn limit.
    while (awaitedSeat(game) !== undefined) {
      const cards = shuffle(game.state.hands[game.state.seat], randomBelow).slice(0, 5);
      const rank = cards[0].startsWith('A') ? 'K' : 'A';
      game = makeBotMove(game, game.state.open ? { type: 'call' } : { type: 'play', rank, cards });
    }
    const scorer = new Scorer({ ...terms, rules }, 7);
    scorer.add(0, game);
    expect(scorer.result().games).toMatchObject([{ turns: 4000, permalink: null }]);
  });
});

test.each([
  [() => deal({ sead: 1 }), 'Did you mean "seed"'],
  [() => deal('hello'), 'Give an object of fields'],
  [() => deal({ seat: 4 }), 'from 0 to 3'],
  [() => deal({ players: 5 }), '5 players do not fit in 4 seats'],
  [() => viewOf({ ...deal() }), 'not a copy'],
  [() => viewOf(deal(), -1), 'from 0 to 3'],
  [() => makeMove(deal(), { type: 'call' }), 'no play to call'],
  [() => makeMove(deal()), 'Give an object of fields'],
  [() => makeMove(playOut(deal()), { type: 'pass' }), 'The game is over'],
  [() => writeLink(deal()), 'not over'],
  [() => readLink(writeLink(playOut(deal())).slice(0, -9)), 'cut short'],
  [() => readLink(`/cheat/replay/${'0'.repeat(32)}`), 'not a link that holds a game'],
  [() => levels.easy(deal()), 'a whole view that awaits a move'],
  [() => levels.expert(viewOf(deal({ packs: 2 }))), 'The expert was trained'],
  [() => match('hard'), 'Give a function'],
  [() => match(levels.easy, { games: 1.5 }), '1.5'],
  [() => match(() => ({ type: 'skip' })), 'no skipping. Send "play".\nIt gave: {"type":"skip"}'],
  [() => match((_, randomBelow) => randomBelow()), 'randomBelow takes a whole number'],
  [() => match(() => undefined), 'Give an object of fields'],
])('bad input %# throws BadInput', async (attempt, message) => {
  await expect(async () => attempt()).rejects.toMatchObject({
    constructor: BadInput,
    message: expect.stringContaining(message),
  });
});
