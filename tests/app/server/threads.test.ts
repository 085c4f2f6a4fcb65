import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { renderPage } from '../../../src/app/render-page.tsx';
import { replayJobs } from '../../../src/cheat/api/replay-work.tsx';
import { moveAt } from '../../../src/cheat/game.ts';
import { addressOf } from '../../../src/cheat/store/games.ts';
import { call, host, json, posting } from '../../support/api.ts';
import { cheatApi, plant, wonSteps } from '../../support/cheat.ts';
import { preloading, serveForTest } from '../../support/server.ts';
import { newHome, openHome, scratchFolder } from '../../support/storage.ts';
import { slowTest } from '../../support/suite.ts';
import { dealt } from '../../support/tables.ts';

const folder = scratchFolder();
const PICTURE = '/g/1/RBR-BRB/tricks/s-hello/1a64797d.png';
const statusOf = async (response) => (await response).status;

/** A server with a finished game, in which a script has run first on every thread. */
async function serveWith(script) {
  const home = await newHome(folder);
  await openHome(home);
  const replay = `/cheat/replay/${addressOf(await plant(wonSteps().at(-1)))}`;
  const prelude = `
    const { isMainThread, workerData } = process.getBuiltinModule('worker_threads');
    const isSlowWork = !isMainThread && !workerData;
    const Module = process.getBuiltinModule('module');
    const { _load } = Module;
    const standIn = (pattern, make) => {
      Module._load = (name, ...rest) => (pattern.test(name) ? make() : _load(name, ...rest));
    };
    const fail = () => { throw new Error('Not on this platform'); };`;
  return { replay, ...(await serveForTest({ ...home, env: preloading(prelude + script) })) };
}

test('where a thread’s priority cannot be set, as on Windows, all slow work is done', async () => {
  const { call, replay } = await serveWith(`
    standIn(/napi-rs.nice/, () => ({ nice: fail }));
    const os = process.getBuiltinModule('os');
    os.setPriority = fail;
    Module.syncBuiltinESMExports();
    if (isSlowWork) Object.defineProperty(process, 'platform', { value: 'win32' });`);
  for (const path of ['/api/odds?user=RBR', replay]) expect(await statusOf(call(path))).toBe(200);
});

slowTest('without the renderer’s native module, only pictures are refused', async () => {
  const { call, log, replay } = await serveWith('standIn(/resvg-js-|resvgjs/, fail);');
  for (const path of [PICTURE, `${replay}.png`])
    expect(await json(call(path))).toMatchObject({ code: 'not-set-up', status: 503 });
  expect(await statusOf(call(replay))).toBe(200);
  expect(log).toEqual([expect.stringContaining('Preview pictures are off')]);
});

slowTest(
  'without SQLite’s native module, the colour game works and the log has the cure',
  async () => {
    const { call, log, stop } = await serveWith('standIn(/^@libsql/, fail);');
    expect((await cheatApi(call).start()).detail).toContain('set DATABASE_URL');
    expect(await statusOf(call(PICTURE))).toBe(200);
    expect(log[0]).toContain('libsql');
    expect(await stop()).toBe(0);
  },
);

slowTest.each([
  ['cannot start', 'if (isSlowWork) fail();'],
  ['dies in a task', 'if (isSlowWork) globalThis.Request = function () { process.exit(1); };'],
])('a thread that %s fails only its own request', async (_, script) => {
  const { call, stop } = await serveWith(script);
  for (let tries = 0; tries < 2; tries++) expect(await statusOf(call(PICTURE))).toBe(500);
  expect((await cheatApi(call).start()).step).toBe(0);
  expect(await stop()).toBe(0);
});

slowTest.each([
  ['a check', () => ['/api/check', posting('x')]],
  ['a long form', () => ['/api/play', posting(`deck=${'x'.repeat(3000)}`)]],
  ['a replay', (replay) => [`${replay}.png`]],
])('%s waits off the main thread, and past 64 is refused at once', async (_, requestFor) => {
  const { call, replay, stop } = await serveWith(
    'if (isSlowWork) await new Promise(() => setInterval(() => {}, 999));',
  );
  const answers = [];
  for (let sent = 0; sent < 70; sent++)
    call(...requestFor(replay)).then(
      (it) => answers.push(it),
      () => undefined,
    );
  await expect.poll(() => answers.length).toBe(6);
  const api = cheatApi(call);
  expect(await statusOf(api.move(await api.start()))).toBe(200);
  expect(answers.map((it) => it.headers.get('retry-after'))).toEqual(Array(6).fill('2'));
  expect(await answers[0].json()).toMatchObject({ code: 'busy', status: 503 });
  await stop('SIGKILL');
});

test('what computers do alone, par and the lab wait off the main thread', async () => {
  const { call, stop } = await serveWith(
    'if (isSlowWork) await new Promise(() => setInterval(() => {}, 999));',
  );
  const { onlooker, players } = await dealt(1, { seats: 10, packs: 2, level: 'hard' }, call);
  expect(await json(players[0].ask('DELETE', '/players/0'))).toMatchObject({ status: 'playing' });
  const [beforeLast, last] = wonSteps().slice(-2);
  const lastMove = { step: beforeLast.step, ...moveAt(last, beforeLast.step) };
  const slow = [
    onlooker.view(),
    call(`/api/cheat/games/${await plant(beforeLast)}/moves`, posting(lastMove)),
    call('/api/cheat/daily'),
    call('/why'),
  ];
  const answered = vi.fn();
  for (const request of slow) request.then(answered, () => undefined);
  const api = cheatApi(call);
  for (let games = 0; games < 20; games++)
    expect(await statusOf(api.move(await api.start()))).toBe(200);
  expect(answered).not.toHaveBeenCalled();
  await stop('SIGKILL');
});

test('a finished game is reviewed once, until the reviewer changes', async () => {
  const db = await openHome(await newHome(folder));
  const link = `/cheat/replay/${addressOf(await plant(wonSteps().at(-1)))}`;
  host.replayJobs = replayJobs(renderPage);
  onTestFinished(() => delete host.replayJobs);
  const review = vi.spyOn(host.replayJobs, 'review');
  const [first] = await Promise.all([json(call(`${link}.json`)), call(link), call(link)]);
  expect(await json(call(`${link}.json`))).toEqual(first);
  expect(review).toHaveBeenCalledOnce();

  await sql`update cheat_reviews set edition = 'earlier', review = '{}'`.execute(db);
  for (let view = 0; view < 2; view++) expect(await json(call(`${link}.json`))).toEqual(first);
  expect(review).toHaveBeenCalledTimes(2);
});
