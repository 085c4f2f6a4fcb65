import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runSql, startPostgres } from '../../../scripts/postgres.ts';
import { addressOf } from '../../../src/cheat/store/games.ts';
import { json } from '../../support/api.ts';
import { cheatApi } from '../../support/cheat.ts';
import { makeClass } from '../../support/classes.ts';
import { serveForTest } from '../../support/server.ts';
import { newHome, openHome, postgresUrl, scratchFolder } from '../../support/storage.ts';
import { slowTest } from '../../support/suite.ts';

const folder = scratchFolder();

function expectOutage(response) {
  expect([response.status, response.headers.get('retry-after')]).toEqual([503, '2']);
  expect(response.headers.get('content-type')).toBe('application/problem+json');
}

/** `breakIt` gives the means to mend it. More moves are sent than a pool has connections. */
async function expectRecovery(home, breakIt) {
  const server = await serveForTest(home);
  const api = cheatApi(server.call);
  const views = await Promise.all(Array.from({ length: 15 }, () => api.start()));
  const mend = await breakIt(server);
  try {
    const moves = Promise.all(views.map((view) => api.move(view)));
    expect((await server.call('/api/play?user=RBR')).status).toBe(200);
    expect((await server.call('/api/health')).status).toBe(200);
    (await moves).forEach(expectOutage);
  } finally {
    await mend();
  }
  for (const view of views) {
    await expect.poll(async () => (await json(api.move(view))).step).toBe(1);
  }
  expect(server.log.join()).not.toMatch(new RegExp(views.map((view) => view.id).join('|')));
}

async function expectLateStart(home, mend) {
  const server = await serveForTest(home);
  const api = cheatApi(server.call);
  await expect.poll(() => server.log[0]).toContain('The database is not answering');
  expect((await server.call('/api/play?user=RBR')).status).toBe(200);
  // An outage is never taken for a missing game or an empty table.
  expectOutage(await api.resume('0'.repeat(32)));
  expectOutage(await server.call('/api/cheat/scores'));
  expectOutage(await server.call('/api/health/database'));
  await mend();
  expect((await server.call('/api/health/database')).status).toBe(200);
  expect((await api.start()).step).toBe(0);
}

slowTest('locked by another client: 503, and then it recovers', async () => {
  const home = await newHome(folder);
  await expectRecovery(home, async () => {
    const holder = await (await openHome(home)).startTransaction().execute();
    if (postgresUrl) await sql`set idle_in_transaction_session_timeout = 0`.execute(holder);
    await sql`update cheat_games set step = step`.execute(holder);
    return () => holder.commit().execute();
  });
});

describe.skipIf(postgresUrl)('SQLite', () => {
  test.skipIf(spawnSync('prlimit', ['--version']).error)(
    'full: 503, and then it recovers',
    async () => {
      await expectRecovery(await newHome(folder), async ({ pid, call }) => {
        const limit = (bytes) => spawnSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
        limit(1);
        expectOutage(await call('/api/health/database'));
        return () => limit('unlimited');
      });
    },
  );
});

describe.runIf(postgresUrl)('Postgres', () => {
  async function ownServer() {
    const postgres = await startPostgres();
    onTestFinished(() => postgres[Symbol.asyncDispose]());
    return [postgres, { dataDir: folder, databaseUrl: postgres.url }];
  }

  test('down and restarted: 503, and then it recovers', async () => {
    const [postgres, home] = await ownServer();
    await expectRecovery(home, () => postgres.stop().then(() => postgres.start));
  });

  test('hung: 503, and then it recovers', async () => {
    const [postgres, home] = await ownServer();
    await expectRecovery(home, postgres.freeze);
  });

  test('full: 503, and then it recovers', async () => {
    const home = await newHome(folder);
    await expectRecovery(home, async () => {
      await runSql(
        home.databaseUrl,
        `create function fail() returns trigger language plpgsql as 'begin raise disk_full; end';
         create trigger fail before update on cheat_games execute function fail()`,
      );
      return () => runSql(home.databaseUrl, 'drop function fail cascade');
    });
  });

  /** Two classes in their first round, and a session of our own to watch and to hold locks from. */
  async function lessons(home, { call }) {
    const [room, other] = [await makeClass({}, call), await makeClass({}, call)];
    const pupils = await Promise.all(Array.from({ length: 25 }, () => room.join()));
    const bystander = await other.join();
    await Promise.all([room.moveTo('you-first'), other.moveTo('you-first')]);
    const session = new pg.Client(home.databaseUrl);
    await session.connect();
    onTestFinished(() => session.end());
    const lock = () =>
      session.query(`begin; update classes set step = 0 where code = '${room.code}'`);
    const count = async (where = 'true') => {
      const ours = `datname = current_database() and pid <> pg_backend_pid() and ${where}`;
      return (await runSql(home.databaseUrl, `select from pg_stat_activity where ${ours}`)).length;
    };
    return { room, pupils, bystander, session, lock, count };
  }

  const deal = async (pupil, played = 0) => (await pupil.play({ played, user: 'RBR' })).status;

  test('a server that freezes in a class’s transaction loses its lock, and the class goes on', async () => {
    const home = await newHome(folder);
    const [frozen, healthy] = [await serveForTest(home), await serveForTest(home)];
    const { room, pupils, session, lock, count } = await lessons(home, healthy);
    await lock();
    const cutOff = frozen.call(`/api/classes/${room.code}/pupils`, { method: 'POST' });
    await expect.poll(() => count("wait_event_type = 'Lock'")).toBe(1);
    process.kill(frozen.pid, 'SIGSTOP');
    try {
      await session.query('commit');
      await expect.poll(() => count("state = 'idle in transaction'")).toBe(1);
      // A poll gives up after 15 seconds.
      await expect
        .poll(() => Promise.all(pupils.map((pupil) => deal(pupil))))
        .toEqual(Array(25).fill(200));
    } finally {
      process.kill(frozen.pid, 'SIGCONT');
    }
    expectOutage(await cutOff);
    expect(await json(frozen.call(`/api/classes/${room.code}`))).toMatchObject({ pupils: 25 });
  });

  test('a class that stays locked holds one connection, and other classes and games carry on', async () => {
    const home = await newHome(folder);
    const server = await serveForTest(home);
    const { pupils, bystander, session, lock, count } = await lessons(home, server);
    await lock();
    const stuck = Promise.all(
      pupils.map(async (pupil) => [await deal(pupil), await deal(pupil), await deal(pupil)]),
    );
    const api = cheatApi(server.call);
    for (let played = 0; played < 20; played++) {
      await sleep(400);
      expect(await deal(bystander, played)).toBe(200);
      expect((await api.move(await api.start())).status).toBe(200);
      expect(await count("wait_event_type = 'Lock'")).toBeLessThanOrEqual(1);
      expect(await count()).toBeLessThanOrEqual(11);
    }
    expect(new Set((await stuck).flat())).toEqual(new Set([503]));
    await session.query('commit');
    expect(await deal(pupils[0])).toBe(200);
  });

  test('moves that are given up on do not pile up as sessions', async () => {
    const home = await newHome(folder);
    const server = await serveForTest(home);
    const { session, count } = await lessons(home, server);
    const api = cheatApi(server.call);
    const views = await Promise.all(Array.from({ length: 25 }, () => api.start()));
    await session.query('begin; update cheat_games set step = step');
    for (let round = 0; round < 2; round++) {
      (await Promise.all(views.map((view) => api.move(view)))).forEach(expectOutage);
      expect(await count("wait_event_type = 'Lock'")).toBeLessThanOrEqual(10);
    }
    await session.query('commit');
  });

  test('down at the start: the server runs, and migrates it once it is up', async () => {
    const [postgres, home] = await ownServer();
    await postgres.stop();
    await expectLateStart(home, postgres.start);
  });
});

test('an unexpected error is one log line with a request id, and tells no secret', async () => {
  const home = await newHome(folder);
  const server = await serveForTest(home);
  const api = cheatApi(server.call);
  const { id } = await api.start({ seed: 'top-secret' });
  const db = await openHome(home);
  await db
    .updateTable('cheat_games')
    .set({ actions: 'top-secret' })
    .where('address', '=', addressOf(id))
    .execute();
  const problem = await json(api.resume(id));
  expect(Object.keys(problem)).toEqual(['type', 'title', 'status', 'code', 'detail', 'requestId']);
  expect(problem.status).toBe(500);

  await expect.poll(() => server.log).toHaveLength(1);
  expect(JSON.parse(server.log[0])).toMatchObject({
    requestId: problem.requestId,
    route: '/api/cheat/games/:id',
  });
  expect(server.log[0] + problem.detail).not.toMatch(new RegExp(`${id}|top-secret`));
});
