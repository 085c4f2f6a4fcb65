import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { addressOf } from '../../../src/cheat/store/games.ts';
import { json } from '../../support/api.ts';
import { cheatApi } from '../../support/cheat.ts';
import { FORMAT_1 } from '../../support/frozen.ts';
import { sameDeal, serveForTest } from '../../support/server.ts';
import { envOf, newHome, openHome, scratchFolder, writeFormat1 } from '../../support/storage.ts';
import { slowTest } from '../../support/suite.ts';

const folder = scratchFolder();

test('two servers start together, and exactly one of racing moves wins, every time', async () => {
  const home = await newHome(folder);
  writeFormat1(home.dataDir, FORMAT_1.blobs);
  const servers = await Promise.all([serveForTest(home), serveForTest(home)]);
  const apis = servers.map((server) => cheatApi(server.call));
  for (let game = 0; game < 60; game++) {
    const view = await apis[game % 2].start();
    const moves = view.hand.slice(0, 4).map((card) => ({ type: 'play', rank: 'A', cards: [card] }));
    const replies = await Promise.all(moves.map((move, n) => apis[n % 2].move(view, move)));
    expect(replies.map((reply) => reply.status).sort()).toEqual([200, 409, 409, 409]);
    expect(await json(apis[0].resume(view.id))).toEqual(await replies.find((it) => it.ok).json());
  }
  expect((await apis[1].scores({ level: 'easy' })).total).toBe(1);
  expect(servers.flatMap((server) => server.log).join()).not.toContain('not answering');
});

slowTest('after kill -9 in mid-play, every answered move and score is there', async () => {
  const home = await newHome(folder);
  const first = await serveForTest(home);
  const before = cheatApi(first.call);
  const row = await json(before.save((await before.win()).id, 'Survivor'));
  const answered = await Promise.all(Array.from({ length: 6 }, () => before.start()));
  const playUntilKilled = async (_, n) => {
    while (answered[n].status === 'playing') {
      answered[n] = await json(before.move(answered[n]));
      if (answered[n].step === 8) await first.stop('SIGKILL');
    }
  };
  const ends = await Promise.allSettled(answered.map(playUntilKilled));
  expect(ends.map((end) => end.status)).toEqual(Array(6).fill('rejected'));

  const after = cheatApi((await serveForTest(home)).call);
  for (const view of answered) {
    // The move in flight may have been saved without its answer.
    expect([view.step, view.step + 1]).toContain((await json(after.resume(view.id))).step);
    expect((await json(after.move(view))).step).toBe(view.step + 1);
  }
  expect((await after.scores({ level: 'easy' })).scores).toEqual([
    { ...row, permalink: expect.any(String) },
  ]);
});

slowTest('a body that takes longer than storage’s deadline to arrive is still served', async () => {
  const { call } = await serveForTest(await newHome(folder));
  async function* slowly() {
    yield Buffer.from('level=');
    await sleep(4500);
    yield Buffer.from('easy');
  }
  const response = await call('/api/cheat/games', {
    method: 'POST',
    body: slowly(),
    duplex: 'half',
  });
  expect([response.status, (await response.json()).level]).toEqual([201, 'easy']);
});

test('a transaction that fails leaves nothing behind, and one that ends is kept', async () => {
  const db = await openHome(await newHome(folder));
  const note = (...names) =>
    db.transaction().execute(async (within) => {
      for (const name of names) await within.insertInto('imports').values({ name }).execute();
    });
  await expect(note('twice', 'twice')).rejects.toMatchObject({ name: 'StorageFailure' });
  await note('once');
  expect(await db.selectFrom('imports').selectAll().execute()).toEqual([{ name: 'once' }]);
});

slowTest(
  'hide-score works on a running server, and posting again does not bring the score back',
  async () => {
    const home = await newHome(folder);
    const api = cheatApi((await serveForTest(home)).call);
    const { id, permalink } = await api.win();
    const total = async () => (await api.scores({ level: 'easy' })).total;
    await api.save(id, 'Rude');
    expect(await total()).toBe(1);

    const hide = (...flags) =>
      sameDeal(['hide-score', `${permalink}#turn=9`, ...flags], {
        env: envOf(home),
      });
    expect((await hide()).stdout).toBe('Hid the easy score of "Rude".\n');
    expect(await json(api.save(id, 'Ruder'))).toMatchObject({ name: 'Rude', place: null });
    expect(await total()).toBe(0);
    await hide();
    await hide('--undo');
    expect(await total()).toBe(1);
  },
);

test('hide-score works on a stopped server whose data is still in format 1', async () => {
  const home = await newHome(folder);
  writeFormat1(home.dataDir, FORMAT_1.blobs);
  const hide = (address) => sameDeal(['hide-score', address], { env: envOf(home) });
  expect((await hide(addressOf(FORMAT_1.finished.id))).stdout).toContain(
    'Hid the easy score of "Zoë',
  );
  expect(await hide('0'.repeat(32))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no score'),
  });
  expect((await cheatApi((await serveForTest(home)).call).scores({ level: 'easy' })).total).toBe(0);
});
