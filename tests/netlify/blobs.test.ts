import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { setEnvironmentContext } from '@netlify/blobs';
import { BlobsServer } from '@netlify/blobs/server';
import { NetlifyDB } from '@netlify/database-dev';
import {
  afterAll,
  beforeAll,
  beforeEach,
  describe,
  expect,
  onTestFinished,
  test,
  vi,
} from 'vitest';
import sweep from '../../netlify/functions/sweep.ts';
import { addressOf } from '../../src/cheat/store/games.ts';
import { call, host, json, ORIGIN } from '../support/api.ts';
import { cheatApi } from '../support/cheat.ts';
import { expectFrozenAnswers, FORMAT_1, HIDDEN_ADDRESS } from '../support/frozen.ts';
import { sameDeal } from '../support/server.ts';
import { oldScores, scratchFolder, writeFormat1 } from '../support/storage.ts';
import { slowTest } from '../support/suite.ts';
import { dealt, finish, playRematch } from '../support/tables.ts';

// The function as it is deployed, with Netlify's own local database and Blobs server behind it.

const directory = scratchFolder();
const database = new NetlifyDB();
const blobs = new BlobsServer({ directory, token: 'token' });
const api = cheatApi();
const UNREACHABLE = 'postgres://127.0.0.1:1/cards';
const site = { origin: '', databaseUrl: '', calls: [], callsLeft: 0 };
vi.spyOn(console, 'error').mockImplementation(() => undefined);

/** Adds what the local Blobs server lacks: pages of 1,000 keys, and the API's database routes. */
async function answer(request) {
  const url = new URL(request.url);
  if (url.pathname.includes('/database')) {
    if (request.headers.get('authorization') !== 'Bearer token')
      return new Response(null, { status: 401 });
    const isKnown = /^\/api\/v1\/sites\/local\/database(\/branch\/feature)?$/.test(url.pathname);
    const mayWrite = site.givesOwner && url.searchParams.get('role') === 'netlifydb_owner';
    const connection_string = mayWrite
      ? site.databaseUrl
      : 'postgres://netlifydb_readonly@127.0.0.1:1/netlifydb';
    return Response.json({ connection_string }, { status: isKnown ? 200 : 404 });
  }
  if (url.pathname.endsWith('/purge')) {
    site.purged = await request.json();
    return new Response(null, { status: 202 });
  }
  site.calls.push(request.method);
  if (site.callsLeft-- <= 0) return new Response(null, { status: 503 });
  if (!url.searchParams.has('prefix')) return blobs.handleRequest(request);
  // It heeds a prefix only on the functions' route, and not on the API's.
  const listing = new Request(url.href.replace('/api/v1/blobs', ''), request);
  const all = (await json(blobs.handleRequest(listing))).blobs;
  const start = Number(url.searchParams.get('cursor'));
  const next_cursor = start + 1000 < all.length ? String(start + 1000) : undefined;
  return Response.json({ blobs: all.slice(start, start + 1000), next_cursor });
}

const server = createServer(getRequestListener(answer, { overrideGlobalObjects: false }));

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.origin = `http://127.0.0.1:${server.address().port}`;
  blobs.address = site.origin;
  setEnvironmentContext({
    siteID: 'local',
    token: 'token',
    edgeURL: site.origin,
    uncachedEdgeURL: site.origin,
  });
  site.databaseUrl = await database.start();
  await database.applyMigrations('migrations');
  writeFormat1(directory, FORMAT_1.blobs, 'production');
});
afterAll(async () => {
  server.close().closeAllConnections();
  await database.stop();
});
beforeEach(async () => {
  await database.exec('truncate cheat_games, cheat_scores, cheat_score_totals, imports');
  vi.stubEnv('NETLIFY_DB_URL', site.databaseUrl);
  vi.stubEnv('DATABASE_URL', '');
  host.deploy = { context: 'production' };
  Object.assign(site, { givesOwner: true, calls: [], callsLeft: Number.POSITIVE_INFINITY });
});

test('format 1 opens whole as it is needed, is only read, and is then left alone', async () => {
  await expectFrozenAnswers(call);
  expect(new Set(site.calls)).toEqual(new Set(['GET']));
  site.callsLeft = 0;
  expect((await api.resume(FORMAT_1.live.id)).status).toBe(200);
  expect((await api.scores({ level: 'easy' })).total).toBe(1);
  expect((await api.move(await api.start())).status).toBe(200);
});

test('a deploy with no database leaves format 1 alone, and a later one with it has it all', async () => {
  vi.stubEnv('NETLIFY_DB_URL', '');
  const refusal = { status: 503, code: 'no-database' };
  expect(await json(api.resume(FORMAT_1.live.id))).toMatchObject(refusal);
  expect(await json(call(`${FORMAT_1.finished.permalink}.json`))).toMatchObject(refusal);
  expect(await api.scores({})).toMatchObject(refusal);
  expect(site.calls).toEqual([]);
  vi.stubEnv('NETLIFY_DB_URL', site.databaseUrl);
  await expectFrozenAnswers(call);
});

test.each([
  ['POST', '/api/classes'],
  ['POST', '/api/classes/KF6XYQ/pupils'],
  ['POST', '/api/cheat/tables?name=Ada'],
  ['GET', '/api/cheat/tables/KF6XYQ'],
])('with no database, %s %s says so', async (method, path) => {
  vi.stubEnv('NETLIFY_DB_URL', '');
  expect(await json(call(path, { method }))).toMatchObject({ status: 503, code: 'no-database' });
});

test.each([
  ['production', false],
  ['deploy-preview', true],
])('with no database to open, the sweep of %s does nothing', async (context, hasUrl) => {
  vi.stubEnv('NETLIFY_DB_URL', hasUrl ? UNREACHABLE : '');
  vi.mocked(console.error).mockClear();
  await sweep(new Request(ORIGIN), { deploy: { context } });
  expect(console.error).not.toHaveBeenCalled();
});

test('asking whether there is a database does not connect to it', async () => {
  vi.stubEnv('NETLIFY_DB_URL', UNREACHABLE);
  expect(await json(call('/api/database'))).toEqual({ present: true });
});

test('Netlify’s database is never migrated behind Netlify’s back', async () => {
  await database.exec("delete from same_deal_migrations where name = '0009_restores'");
  onTestFinished(() => database.exec("insert into same_deal_migrations values ('0009_restores')"));
  vi.stubEnv('NETLIFY_DB_URL', `${site.databaseUrl}?application_name=behind`);
  expect(await api.start()).toMatchObject({
    code: 'not-set-up',
    detail: expect.stringContaining('@netlify/database'),
  });
});

test('a move can be the first thing that an old game is sent', async () => {
  expect((await json(api.move(FORMAT_1.live))).step).toBe(FORMAT_1.live.step + 1);
});

test('a Blobs outage is never taken for a missing game or an empty table', async () => {
  site.callsLeft = 0;
  expect((await api.resume(FORMAT_1.live.id)).status).toBe(503);
  expect(await api.scores({})).toMatchObject({ status: 503 });
});

test.each(['deploy-preview', 'branch-deploy'])(
  'a %s opens no database by default',
  async (context) => {
    host.deploy = { context };
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    for (const name of ['NETLIFY_DB_URL', 'DATABASE_URL']) {
      vi.stubEnv(name, site.databaseUrl);
      expect(await api.scores({})).toMatchObject({
        code: 'no-database',
        detail: expect.stringContaining('PREVIEW_DATABASE=on'),
      });
    }
    expect(await json(call('/api/database'))).toEqual({ present: false });
    expect((await call('/api/play?user=RBR')).status).toBe(200);
  },
);

test('another deploy context does not read production’s Blobs', async () => {
  vi.stubEnv('PREVIEW_DATABASE', 'on');
  host.deploy = { context: 'deploy-preview' };
  expect((await api.resume(FORMAT_1.live.id)).status).toBe(404);
});

slowTest(
  'a large table comes over in batches, and no part of it is shown as the whole',
  async () => {
    writeFormat1(directory, { scores: oldScores(1300) }, 'large');
    vi.stubEnv('PREVIEW_DATABASE', 'on');
    host.deploy = { context: 'large' };
    const pages = [];
    while (!pages.at(-1)?.scores && pages.length < 40) {
      site.callsLeft = 6;
      pages.push(await api.scores({}));
    }
    expect(pages.pop().total).toBe(1300);
    expect(pages.length).toBeGreaterThan(2);
    for (const page of pages)
      expect(page).toMatchObject({ status: 503, detail: expect.stringContaining('being moved') });
  },
);

test('the function follows a connection string that changes, and needs one', async () => {
  const { id } = await api.start();
  vi.stubEnv('NETLIFY_DB_URL', '');
  expect((await api.resume(id)).status).toBe(503);
  vi.stubEnv('NETLIFY_DB_URL', site.databaseUrl.replace(/:\d+/, ':1'));
  expect((await api.resume(id)).status).toBe(503);
  // DATABASE_URL wins, and finds that Netlify has applied the migrations.
  vi.stubEnv('DATABASE_URL', site.databaseUrl);
  expect((await api.resume(id)).status).toBe(200);
});

test('a deploy that is rolled back does not write to a later release’s database', async () => {
  await database.exec("insert into same_deal_migrations values ('9999_later')");
  vi.stubEnv('NETLIFY_DB_URL', `${site.databaseUrl}?application_name=cold`);
  expect((await api.start()).detail).toContain('later release');
  await database.exec("delete from same_deal_migrations where name = '9999_later'");
  expect((await api.start()).step).toBe(0);
});

const onSite = (command, args, token = 'token') =>
  sameDeal([command, '--site', 'local', ...args], {
    env: {
      NETLIFY_AUTH_TOKEN: token,
      NETLIFY_API_URL: site.origin,
      // The shell's own database must not stand in for the site's.
      NETLIFY_DB_URL: site.databaseUrl.replace(/:\d+/, ':1'),
    },
  });

slowTest('forget --site clears the CDN’s copies of every rematch’s replay', async () => {
  const { players } = await dealt(1, { level: 'easy', ends: 'first-out' });
  const first = await finish(players);
  const second = await playRematch(players);
  const replies = await Promise.all([first, second].map(({ permalink }) => call(permalink)));
  const cache_tags = replies.map(({ headers }) => headers.get('netlify-cache-tag'));
  expect(await onSite('forget', [second.permalink])).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^Using the Postgres .*"production" on the site local\.\n$/),
  });
  expect(site.purged).toEqual({ site_id: 'local', cache_tags });
});

test('a pruned game is not imported from Blobs again', async () => {
  expect((await api.resume(FORMAT_1.live.id)).status).toBe(200);
  expect((await onSite('prune', ['--days', '0'])).stdout).toContain('Deleted 1 unfinished game');
  expect((await api.resume(FORMAT_1.live.id)).status).toBe(404);
});

describe('hide-score --site', () => {
  const hide = (args, token) => onSite('hide-score', args, token);
  const names = async () => (await api.scores({ level: 'easy' })).scores.map((row) => row.name);

  test('hides and restores scores that have not been imported yet', async () => {
    expect((await hide([addressOf(FORMAT_1.finished.id)])).status).toBe(0);
    expect((await hide([HIDDEN_ADDRESS, '--undo', '--branch', 'feature'])).status).toBe(0);
    expect(await names()).toEqual(['Hidden']);
  });

  test('says what to do if Netlify will give only a read-only role', async () => {
    site.givesOwner = false;
    expect((await hide([HIDDEN_ADDRESS])).stderr).toMatch(/read-only role.*DATABASE_URL/);
  });

  test('says when the token or the branch is wrong', async () => {
    expect((await hide([HIDDEN_ADDRESS], 'wrong')).stderr).toContain('status 401');
    expect((await hide([HIDDEN_ADDRESS, '--context', 'deploy-preview'])).stderr).toContain(
      '--branch',
    );
  });
});
