import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { SECURITY_HEADERS } from '../../src/api/http/headers.ts';
import { addressOf } from '../../src/store/games.ts';
import { listScores, saveScore } from '../../src/store/scores.ts';
import { openShelves } from '../../src/store/shelf.ts';
import { json, posting } from '../support/api.ts';
import { cheatApi } from '../support/cheat.ts';
import { sameDeal, serve, useServer } from '../support/server.ts';
import { scratchFolder, useStorage } from '../support/storage.ts';

const server = useServer();
const folder = scratchFolder();

async function another(name, ...args) {
  const started = await serve(join(folder, name), ...args);
  onTestFinished(() => started.stop());
  return started;
}

test.each([
  ['/', 200, 'text/html'],
  ['/odds/', 200, 'text/html'],
  ['/api', 200, 'text/html'],
  ['/favicon.svg', 200, 'image/svg'],
  ['/tables/5-cards.csv', 200, 'text/csv'],
  ['/api/odds?user=RBR', 200, 'application/json'],
  ['/api/nope', 404, 'application/problem'],
  ['/nope', 404, 'text/html'],
  ['/_headers', 404, 'text/html'],
  ['/%2e%2e/package.json', 404, 'text/html'],
])('%s gives %i as %s, with the security headers', async (path, status, type) => {
  const response = await server.call(path);
  expect([response.status, response.headers.get('content-type')]).toEqual([
    status,
    expect.stringContaining(type),
  ]);
  expect(Object.fromEntries(response.headers)).toMatchObject(SECURITY_HEADERS);
});

test('a body that is too large gets its 413, declared or not', async () => {
  const body = 'x'.repeat(100_000);
  expect((await server.call('/api/play', posting(body))).status).toBe(413);
  const stream = { method: 'POST', body: new Blob([body]).stream(), duplex: 'half' };
  expect((await server.call('/api/play', stream)).status).toBe(413);
});

test('a permalink opens on a second server with empty storage', async () => {
  const game = await json(server.call('/api/play', posting('user=RBR')));
  const second = await another('empty');
  expect((await json(second.call(`${new URL(game.permalink).pathname}.json`))).deck).toEqual(
    game.deck,
  );
});

test('a port in use gets one line', async () => {
  const { port } = new URL(server.origin);
  expect(await sameDeal(['serve'], { env: { PORT: port, HOST: '', DATA_DIR: folder } })).toEqual({
    status: 2,
    stdout: '',
    stderr: `same-deal: Port ${port} is in use. Choose another with PORT or --port.\n`,
  });
});

test('--public-url sets the origin of links and preview tags', async () => {
  const { call } = await another('public', '--public-url', 'https://cards.test/');
  expect((await json(call('/api/play?user=RBR'))).permalink).toMatch(/^https:\/\/cards\.test\/g\//);
  expect(await (await call('/odds')).text()).toContain(
    '<meta property="og:url" content="https://cards.test/odds"',
  );
});

test('SIGTERM stops it cleanly, with a connection open', async () => {
  const { call, stop } = await another('stop');
  await cheatApi(call).start();
  expect(await stop('SIGTERM')).toBe(0);
});

test('after kill -9 in mid-play, every answered move and score is there', async () => {
  const first = await another('crash');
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

  const after = cheatApi((await another('crash')).call);
  for (const view of answered) {
    // The move in flight may have been saved without its answer.
    expect([view.step, view.step + 1]).toContain((await json(after.resume(view.id))).step);
    expect((await json(after.move(view))).step).toBe(view.step + 1);
  }
  expect((await after.scores({ level: 'easy' })).scores).toEqual([
    { ...row, permalink: expect.any(String) },
  ]);
});

describe('hide-score', () => {
  const netlify = useStorage();

  test('hides a local score, which posting again does not bring back', async () => {
    const api = cheatApi(server.call);
    const { id, permalink } = await api.win();
    const total = async () => (await api.scores({ level: 'easy' })).total;
    await api.save(id, 'Rude');
    expect(await total()).toBe(1);

    const hide = ['hide-score', `${permalink}#turn=9`, '--data-dir', server.folder];
    expect((await sameDeal(hide)).stdout).toBe('Hid the easy score of "Rude".\n');
    await api.save(id, 'Ruder');
    expect(await total()).toBe(0);
    await sameDeal([...hide, '--undo']);
    expect(await total()).toBe(1);
  });

  test('hides a production score through Netlify’s API, as the local Blobs server mimics it', async () => {
    const address = addressOf('remote');
    const row = {
      name: 'Rude',
      level: 'hard',
      turns: 9,
      cheats: 0,
      largestCheat: 0,
      wonByCheat: false,
    };
    await saveScore(openShelves('production'), { ...row, date: new Date().toISOString(), address });
    const hide = (token) =>
      sameDeal(['hide-score', address, '--site', 'local'], {
        env: { NETLIFY_AUTH_TOKEN: token, NETLIFY_API_URL: netlify.origin },
      });
    const listed = () => listScores(openShelves('production').scores, 'hard');

    expect((await hide('wrong')).stderr).toContain('status 403');
    expect(await listed()).toHaveLength(1);
    expect((await hide(netlify.token)).status).toBe(0);
    expect(await listed()).toEqual([]);
  });
});
