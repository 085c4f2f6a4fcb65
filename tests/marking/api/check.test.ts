import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { call, json, post } from '../../support/api.ts';
import { fixtureText } from '../../support/fixtures.ts';
import { expectStatedResult, INPUTS } from '../../support/inputs.ts';

const RIGHT = fixtureText('inputs/expected.txt');

function upload(name, content, fields = {}) {
  const form = new FormData();
  for (const entry of Object.entries({ ...fields, [name]: new File([content], 'out.txt') }))
    form.append(...entry);
  return form;
}

describe('/api/play', () => {
  test.each(INPUTS)('reads $name', async ({ name, path, picks }) => {
    const reply = await json(post('/api/play', upload('deck', readFileSync(path), picks)));
    expectStatedResult(name, reply.transcript, reply.detail ?? reply.notes?.join());
  });

  test('reads its own reply, as text or as JSON, with its picks and scoring', async () => {
    const game = await json(post('/api/play', { user: 'RBRB', seed: 'x', scoring: 'cards' }));
    for (const deck of [game, JSON.stringify(game, null, 2)]) {
      expect((await json(post('/api/play', { deck }))).transcript).toBe(game.transcript);
    }
  });

  test.each([
    [{ user: 'rbr' }, { computer: 'RRB', scoring: 'tricks' }, undefined],
    [{ scoring: 'cards' }, { computer: 'RRB', scoring: 'cards' }, undefined],
    [{ computer: 'BBB' }, { user: 'RBR', computer: 'BBB' }, 'the computer chose RRB, but BBB'],
    [{ seed: 'hello' }, { computer: 'BRB' }, 'the computer chose RRB, but BRB'],
    [{ user: 'BBB', opponent: 'best' }, { computer: 'RBB' }, 'the user chose RBR, but BBB'],
  ])('a transcript with %j plays %j', async (fields, played, note) => {
    const game = await json(post('/api/play', { deck: RIGHT, ...fields }));
    expect(game).toMatchObject(played);
    expect(game.notes?.[0]).toEqual(note && expect.stringContaining(note));
  });

  test.each([
    ['week\u00A01', 'U+00A0'],
    ['we\u200Bek', 'U+200B'],
    ['week 1 👩🏽‍🏫 ♥️', undefined],
  ])('the seed %j stays as it is, with a note of %s', async (seed, code) => {
    const game = await json(post('/api/play', { user: 'RBR', seed }));
    expect([game.seed, game.notes?.[0]]).toEqual([seed, code && expect.stringContaining(code)]);
    expect(await json(call(`${game.permalink}.json`))).toEqual(game);
  });
});

describe('/api/check', () => {
  test.each([
    ['JSON', { transcript: RIGHT }],
    ['a form', new URLSearchParams({ transcript: RIGHT }).toString()],
    ['a file', upload('transcript', RIGHT)],
    ['the whole body', RIGHT],
    ['a body that starts like a form', `seed=42\n${RIGHT}`],
    ['that body without its line ends', `seed=42 ${RIGHT.replaceAll('\n', '')}`],
  ])('marks a right game sent as %s', async (_, body) => {
    const game = await json(post('/api/play', { deck: RIGHT }));
    expect(await json(post('/api/check', body))).toMatchObject({
      verdict: 'right',
      faults: [],
      game,
    });
  });

  test('answers HEAD, as every route does', async () => {
    const { status, headers } = await call('/api/check', { method: 'HEAD' });
    expect([status, headers.get('allow')]).toEqual([204, 'POST, HEAD, OPTIONS']);
  });

  test('a wrong game is 200 too, and has no game after a fault of the deck', async () => {
    const response = await post('/api/check', { transcript: RIGHT.replace('J♥', 'Q♦') });
    expect([response.status, await response.json()]).toMatchObject([
      200,
      { verdict: 'wrong', faults: [{ code: 'deck', line: 3 }], game: null },
    ]);
  });

  test.each([
    [{}, 'transcript'],
    [{ transcript: 'Hello, world' }, 'transcript'],
    [{ transcript: RIGHT.replace(/^.*\n/, '') }, 'user'],
    [{ transcript: RIGHT, computer: 'best' }, 'computer'],
  ])('refuses case %#', async (body, field) => {
    expect(await json(post('/api/check', body))).toMatchObject({ status: 400, field });
  });

  test('a transcript may have 256 KiB and no more, however it is escaped', async () => {
    const sized = (bytes) => RIGHT + '\n'.repeat(bytes - Buffer.byteLength(RIGHT));
    const send = async (bytes) =>
      (await post('/api/check', new URLSearchParams({ transcript: sized(bytes) }).toString()))
        .status;
    expect([await send(262_144), await send(262_145), await send(900_000)]).toEqual([
      200, 413, 413,
    ]);
  });
});

test('a Windows-1252 transcript reads the same raw, as a file and URL-encoded', async () => {
  const letters = RIGHT.replace(/[♠♥♦♣]/g, (suit) => 'SHDC'['♠♥♦♣'.indexOf(suit)]);
  const bytes = Buffer.from(`Zoë\x92s game\n${letters}`, 'latin1');
  const escaped = bytes.toString('hex').replace(/../g, '%$&');
  for (const body of [bytes, upload('transcript', bytes), `transcript=${escaped}`])
    expect(await json(post('/api/check', body))).toMatchObject({ verdict: 'right' });
  expect(await json(post('/api/play', `deck=${escaped}`))).toMatchObject({ user: 'RBR' });
  expect(await json(post('/api/play', 'user=RBR&seed=Zo%EB'))).toMatchObject({
    status: 400,
    field: 'seed',
  });
});
