import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { addressOf } from '../../../src/cheat/store/games.ts';
import { setHidden } from '../../../src/cheat/store/scores.ts';
import { call, json, post } from '../../support/api.ts';
import { fc } from '../../support/arbitraries.ts';
import { cheatApi, goodMove, plant, wonSteps } from '../../support/cheat.ts';
import { databaseOf, useStorage } from '../../support/storage.ts';

useStorage();
const api = cheatApi();
const hello = () => api.start({ seed: 'hello' });
const SEVENS = { type: 'play', rank: '7', cards: ['7S', '6D'] };

describe('a new game', () => {
  test('deals every fourth card of the seed’s deck to the human', async () => {
    const response = await post('/api/cheat/games', 'seed=hello&level=+HARD');
    expect([response.status, response.headers.get('cache-control')]).toEqual([201, 'no-store']);
    const view = await response.json();
    expect(await json(call(response.headers.get('location')))).toEqual(view);
    expect(view).toMatchObject({
      id: expect.stringMatching(/^[0-9a-f]{32}$/),
      step: 0,
      status: 'playing',
      level: 'hard',
      ranked: false,
      commitment: createHash('sha256').update('hello').digest('hex'),
      awaiting: 'play',
      turns: 0,
      hand: '3H 4D 4S 4C 5H 6D 7S 8H 8D 8C QH QD QS'.split(' '),
      pile: 0,
      claim: null,
      seats: ['You', 'Fox', 'Owl', 'Raven'].map((name) => ({ name, cards: 13, place: null })),
    });
  });

  test('with no body is normal and ranked', async () => {
    expect(await json(call('/api/cheat/games', { method: 'POST' }))).toMatchObject({
      level: 'normal',
      ranked: true,
    });
  });

  test('with the same seed and moves goes the same way', async () => {
    const [one, two] = [await api.finish(await hello()), await api.finish(await hello())];
    expect(two.events).toEqual(one.events);
    expect(two.permalink).not.toBe(one.permalink);
  });
});

describe('house rules', () => {
  test('are the defaults unless asked for, and naming the defaults keeps a game ranked', async () => {
    const rules = { seats: 4, claims: 'adjacent', ends: 'two-left' };
    expect(await api.start()).toMatchObject({ rules, ranked: true });
    expect(await api.start(rules)).toMatchObject({ rules, ranked: true });
  });

  test.each([{ seats: 3 }, { claims: 'ascending' }, { seats: 6, ends: 'first-out' }])(
    '%j lasts from the deal to the replay, and earns no score',
    async (rules) => {
      const start = await api.start({ level: 'easy', ...rules });
      expect(start).toMatchObject({ rules, ranked: false, seats: { length: rules.seats ?? 4 } });
      const end = await api.finish(start);
      expect(await json(api.resume(end.id))).toEqual(end);
      expect((await json(call(`${end.permalink}.json`))).rules).toEqual(start.rules);
      expect((await json(api.save(end.id, 'Ada'))).detail).toContain('house rules');
    },
  );

  test.each([
    ['seats', 2, 'from 3 to 10'],
    ['seats', '11', 'from 3 to 10'],
    ['claims', 'up', 'adjacent, ascending or same'],
    ['ends', 'never', 'two-left or first-out'],
  ])('%s of %j is refused', async (field, value, advice) => {
    const detail = expect.stringContaining(advice);
    expect(await api.start({ [field]: value })).toMatchObject({ status: 400, field, detail });
  });
});

describe('a move', () => {
  test('is answered at the next prompt, where the game also resumes', async () => {
    const view = await json(api.move(await hello(), SEVENS));
    expect(view).toMatchObject({ step: 1, awaiting: 'call', turns: 2, claim: { seat: 1 } });
    expect(view.seats.reduce((total, seat) => total + seat.cards, view.pile)).toBe(52);
    expect(await json(api.resume(view.id))).toEqual(view);
  });

  test('can be sent as people type it', async () => {
    const { id } = await hello();
    const view = await json(
      post(`/api/cheat/games/${id}/moves`, 'Step=0&type=Play&rank=seven&cards=7s,6♦'),
    );
    expect(view.events[0]).toMatchObject({ rank: '7', cards: ['6D', '7S'] });
  });

  test.each([
    [{ ...SEVENS, cards: ['7H'] }, 'cards'],
    [{ ...SEVENS, cards: [] }, 'cards'],
    [{ ...SEVENS, rank: '14' }, 'rank'],
    [{ ...SEVENS, rank: null }, 'rank'],
    [{ ...SEVENS, step: null }, 'step'],
    [{ ...SEVENS, step: -1 }, 'step'],
    [{ ...SEVENS, type: 'pass' }, 'rank'],
    [{ type: 'call' }, 'type'],
    [{ type: 'fold' }, 'type'],
  ])('%j gets 400 and changes nothing', async (move, field) => {
    const view = await hello();
    expect(await json(api.move(view, move))).toMatchObject({ status: 400, field });
    expect(await json(api.resume(view.id))).toEqual(view);
  });

  test.each([
    [{ ...SEVENS, cards: ['7H'] }, '7H is not in your hand'],
    [{ ...SEVENS, cards: ['7S', '7S'] }, '7S is there twice'],
    [{ ...SEVENS, cards: ['3H', '4D', '4S', '4C', '5H'] }, 'That is 5 cards. Lay 1 to 4'],
    [{ type: 'pass' }, 'no play to call'],
  ])('%j is told which rule it broke', async (move, words) => {
    expect((await json(api.move(await hello(), move))).detail).toContain(words);
  });

  test('sent again applies nothing, and any other for that step or a later one conflicts', async () => {
    const start = await hello();
    const latest = await json(api.move(await json(api.move(start, SEVENS))));
    expect(await json(api.move(start, { ...SEVENS, cards: ['6D', '7S'] }))).toEqual(latest);
    for (const other of [{ ...SEVENS, rank: '6' }, { type: 'call' }, { type: 'pass', step: 3 }]) {
      expect((await api.move(start, other)).status).toBe(409);
    }
    expect(await json(api.resume(start.id))).toEqual(latest);
  });

  test('of any earlier step is known again, even a call that another seat beat', async () => {
    const sent = [];
    let view = await hello();
    while (view.step < 30) {
      const move =
        view.step % 3 === 0 || view.awaiting === 'play' ? goodMove(view) : { type: 'call' };
      sent.push(move);
      view = await json(api.move(view, move));
    }
    expect(
      sent.some((move, step) => move.type === 'call' && view.events[step].call.caller !== 0),
    ).toBe(true);
    for (const [step, move] of sent.entries()) {
      const other = { type: move.type === 'pass' ? 'call' : 'pass' };
      expect((await api.move({ ...view, step }, move)).status).toBe(200);
      expect((await api.move({ ...view, step }, other)).status).toBe(409);
    }
  });

  test('of 20 different ones sent at once, exactly one is accepted', async () => {
    const view = await hello();
    const moves = view.hand
      .slice(0, 10)
      .flatMap((card) => ['A', 'K'].map((rank) => ({ type: 'play', rank, cards: [card] })));
    const statuses = (await Promise.all(moves.map((move) => api.move(view, move)))).map(
      (it) => it.status,
    );
    expect(statuses.toSorted()).toEqual([200, ...Array(19).fill(409)]);
    const { rank, cards } = moves[statuses.indexOf(200)];
    expect(await json(api.resume(view.id))).toMatchObject({
      step: 1,
      events: { 0: { rank, cards } },
    });
  });

  test.each(['0'.repeat(32), 'nope', '..%2F..', '%E9'])(
    'for the unknown game %s gets 404',
    async (id) => {
      const replies = [api.resume(id), api.move({ id, step: 0 }, SEVENS), api.save(id, 'Ada')];
      expect((await Promise.all(replies)).map((it) => it.status)).toEqual([404, 404, 404]);
    },
  );

  test('never gets a 5xx, whatever its fields', async () => {
    const { id } = await hello();
    const values = fc.oneof(fc.constantFrom(0, 1, 'play', 'call', '7', ['7S']), fc.jsonValue());
    const bodies = fc.record(
      { step: values, type: values, rank: values, cards: values },
      { requiredKeys: [] },
    );
    await fc.assert(
      fc.asyncProperty(bodies, async (body) => {
        expect((await post(`/api/cheat/games/${id}/moves`, body)).status).toBeLessThan(500);
      }),
    );
  });
});

describe('the end', () => {
  async function lastMove() {
    const before = await json(api.resume(await plant(wonSteps().at(-2))));
    return { before, move: goodMove(before) };
  }

  test('the human goes out first, and the rest finish in the same request', async () => {
    const { before, move } = await lastMove();
    const end = await json(api.move(before, move));
    expect(end).toMatchObject({
      status: 'finished',
      awaiting: null,
      hand: [],
      seats: { 0: { place: 1 } },
    });
    expect(end.turns).toBeGreaterThan(before.turns + 1);
    expect(end.seats.map((seat) => seat.place).sort()).toEqual([1, 2, null, null]);
    expect(createHash('sha256').update(end.seed).digest('hex')).toBe(before.commitment);
    expect(await json(api.move(before, move))).toEqual(end);
    expect((await api.move(end, { type: 'pass' })).status).toBe(409);
  });

  test('each replay has a picture of its own, which its page names', async () => {
    const pictures = [];
    for (const level of ['easy', 'normal']) {
      const { permalink } = await json(api.resume(await plant(wonSteps(level).at(-1))));
      const page = await (await call(permalink, { headers: { accept: 'text/html' } })).text();
      expect(page).toContain(`property="og:image" content="${permalink}.png"`);
      const png = Buffer.from(await (await call(`${permalink}.png`)).arrayBuffer());
      expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
      pictures.push(png);
    }
    expect(pictures[0].equals(pictures[1])).toBe(false);
  });

  test('a replay’s score can be looked up, until it is hidden', async () => {
    const { id, permalink: replay } = await json(api.resume(await plant(wonSteps().at(-1))));
    const none = { scores: [], total: 0 };
    expect(await api.scores({ replay })).toEqual(none);
    const row = await json(api.save(id, 'Ada'));
    for (const form of [replay, `${replay}#turn=3`, addressOf(id)])
      expect(await api.scores({ replay: form })).toEqual({ scores: [row], total: 1 });
    await setHidden(await databaseOf(), { address: addressOf(id), level: 'easy', hidden: true });
    expect(await api.scores({ replay })).toEqual(none);
    expect(await api.scores({ replay: 'nope' })).toMatchObject({ status: 400, field: 'replay' });
  });

  test('the replay gives 404 until then, and never holds the id', async () => {
    const { before, move } = await lastMove();
    const path = `/cheat/replay/${addressOf(before.id)}`;
    for (const ending of ['', '.json', '.png']) {
      const early = await call(path + ending);
      expect([early.status, early.headers.get('cache-control')]).toEqual([404, 'no-store']);
    }
    const end = await json(api.move(before, move));
    expect(new URL(end.permalink).pathname).toBe(path);
    const replay = await json(call(`${path}.json`));
    expect(replay.moves).toHaveLength(end.turns);
    for (const marks of ['.', ',', ')', '%20']) {
      expect((await call(path + marks)).status).toBe(200);
      expect(await json(call(`${path}.json${marks}`))).toEqual(replay);
    }
    expect(replay.moves.filter(({ seat, cheat }) => seat === 0 && cheat)).toHaveLength(
      end.seats[0].cheats,
    );
    expect(JSON.stringify(replay) + (await (await call(`${path}/`)).text())).not.toContain(
      before.id,
    );
  });
});
