import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { addressOf } from '../../../src/cheat/store/games.ts';
import { addScores } from '../../../src/cheat/store/scores.ts';
import { call, host, json } from '../../support/api.ts';
import { cheatApi, plant, stepsOf, wonSteps } from '../../support/cheat.ts';
import { databaseOf, useStorage } from '../../support/storage.ts';

useStorage();
const api = cheatApi();
const steps = wonSteps();
const won = steps.at(-1);
const names = async (query) => (await api.scores(query)).scores.map((row) => row.name);

test('an empty table is an empty list', async () => {
  expect(await api.scores({})).toEqual({ scores: [], total: 0 });
});

describe('saving', () => {
  test('works the row out from the stored game, once', async () => {
    const id = await plant(won);
    const view = await json(api.resume(id));
    const first = await api.save(id, ' Rene\u0301e ');
    const row = await first.json();
    expect(first.status).toBe(201);
    expect(row).toMatchObject({
      name: 'Renée',
      level: 'easy',
      turns: view.events.findIndex((event) => event.place === 1) + 1,
      cheats: view.seats[0].cheats,
      largestCheat: view.seats[0].largestCheat,
      permalink: view.permalink,
    });
    expect(JSON.stringify(row)).not.toContain(id);

    await api.resume(id);
    const again = await api.save(id, 'Renée II');
    expect([again.status, await again.json()]).toEqual([200, row]);
    expect(await api.scores({ level: 'easy', name: 'renee' })).toEqual({ scores: [row], total: 1 });
  });

  test('under ten names at once makes one row', async () => {
    const id = await plant(won);
    const replies = await Promise.all(
      Array.from({ length: 10 }, (_, n) => api.save(id, `twin ${n}`)),
    );
    expect(replies.filter((reply) => reply.status === 201)).toHaveLength(1);
    expect(await names({ level: 'easy', name: 'twin' })).toHaveLength(1);
  });

  test('200 at once are all in the table', async () => {
    const ids = [];
    for (let n = 0; n < 200; n++) ids.push(await plant(won));
    // The test is of lost writes, and a busy machine must not turn it into one of speed.
    host.storageDeadlineMs = 60_000;
    onTestFinished(() => delete host.storageDeadlineMs);
    const replies = await Promise.all(ids.map((id, n) => api.save(id, `crowd ${n}`)));
    expect(replies.map(({ status }) => status)).toEqual(Array(200).fill(201));
    const page = (offset) => names({ level: 'easy', name: 'crowd', limit: 100, offset });
    expect(new Set([...(await page(0)), ...(await page(100))]).size).toBe(200);
    expect(await page(200)).toEqual([]);
  });

  test.each(['🃏'.repeat(24), '../a?b#c%2F', '<b>=1+1', 'محمد', '007'])(
    'keeps the name %s',
    async (name) => {
      await api.save(await plant(won), name);
      expect(await names({ level: 'easy', name })).toEqual([name]);
    },
  );

  test.each(['', ' ', 'x'.repeat(25), 'a\nb', '\u200B\u2060', '\u2800', '\u3164 \u2800', '\u0301'])(
    'refuses the name %j',
    async (name) => {
      expect(await json(api.save(await plant(won), name))).toMatchObject({
        status: 400,
        field: 'name',
      });
    },
  );

  test.each([
    ['O’Brien', "o'brien"],
    ["D'Arcy", 'd’arcy'],
    ['Mary  Ann', 'mary ann'],
    ['Jo\u00A0Bloggs', ' jo   bloggs'],
    ['Ze\u200Bro', 'zero'],
    ['Lee–Smith', 'lee-smith'],
    ['Nul Point', 'nul\0point'],
  ])('%j is found by %j', async (name, search) => {
    await api.save(await plant(won), name);
    expect(await names({ level: 'easy', name: search })).toEqual([name]);
  });

  const careless = ({ awaiting, ranks, hand }) =>
    awaiting === 'call' ? { type: 'call' } : { type: 'play', rank: ranks[0], cards: [hand[0]] };
  test.each([
    ['unfinished', steps[1], 'not over'],
    ['unranked', { ...won, ranked: false }, 'chosen seed'],
    ['lost', stepsOf('lost', { choose: careless }).at(-1), 'going out first'],
  ])('an %s game gets 409', async (_, game, reason) => {
    expect(await json(api.save(await plant(game), 'Ada'))).toMatchObject({
      status: 409,
      detail: expect.stringContaining(reason),
    });
  });
});

describe('the table', () => {
  beforeAll(async () => {
    const rows = [
      ['Zoë', 30, 2, 4, 1],
      ['Søren', 30, 5, 1, 2],
      ['STRASSE', 20, 2, 4, 3],
      ['Οδυσσέας', 40, 5, 2, 4],
    ];
    for (const [name, turns, cheats, largestCheat, day] of rows) {
      const date = `2026-01-0${day}T00:00:00.000Z`;
      const row = { name, level: 'hard', turns, cheats, largestCheat, wonByCheat: false, date };
      await addScores(await databaseOf(), [{ ...row, address: addressOf(name), hidden: false }]);
    }
  });

  test.each([
    [{}, 'STRASSE Søren Zoë Οδυσσέας'],
    [{ sort: 'cheats' }, 'Søren Οδυσσέας STRASSE Zoë'],
    [{ Sort: 'LARGESTCHEAT' }, 'STRASSE Zoë Οδυσσέας Søren'],
    [{ limit: 2, offset: 1 }, 'Søren Zoë'],
    [{ offset: 9 }, ''],
    [{ name: 'ZOE' }, 'Zoë'],
    [{ name: 'sor' }, 'Søren'],
    [{ name: 'straße' }, 'STRASSE'],
    [{ name: 'ΟΔΥΣ' }, 'Οδυσσέας'],
    [{ level: 'normal' }, ''],
  ])('%j', async (query, expected) => {
    expect((await names({ level: 'hard', ...query })).join(' ')).toBe(expected);
  });

  test.each([
    [{}, [1, 2, 3, 4]],
    [{ offset: 2 }, [3, 4]],
    [{ name: 'zoe' }, [3]],
    [{ name: 'zoe', sort: 'cheats' }, [4]],
    [{ name: 'e', sort: 'largestCheat' }, [1, 2, 4]],
    [{ name: 'e', sort: 'largestCheat', offset: 2 }, [4]],
  ])('%j has the places %j of the whole table', async (query, places) => {
    const { scores } = await api.scores({ level: 'hard', ...query });
    expect(scores.map((row) => row.place)).toEqual(places);
  });

  test.each(['%', '_', '!', '\\', "'"])('a search for %s takes it as text', async (name) => {
    expect(await api.scores({ level: 'hard', name })).toEqual({ scores: [], total: 0 });
  });

  test('is cached only when asked, and then by the CDN alone', async () => {
    const caching = async (query) => {
      const { headers } = await call(`/api/cheat/scores${query}`);
      return [headers.get('cache-control'), headers.get('netlify-cdn-cache-control')];
    };
    expect(await caching('')).toEqual(['no-store', null]);
    expect(await caching('?freshness=recent')).toEqual([
      'public, max-age=0, must-revalidate',
      'public, durable, max-age=600',
    ]);
  });

  test.each([
    ['limit', 101],
    ['limit', 0],
    ['offset', -1],
    ['offset', 1.5],
    ['sort', 'date'],
    ['level', 'x'],
  ])('refuses %s=%s', async (field, value) => {
    expect(await api.scores({ [field]: value })).toMatchObject({ status: 400, field });
  });
});
