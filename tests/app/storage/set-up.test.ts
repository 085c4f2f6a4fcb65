import { appendFileSync, copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createDatabase, runSql, startPostgres } from '../../../scripts/postgres.ts';
import { sqliteFile } from '../../../src/app/storage/local.ts';
import { MIGRATIONS } from '../../../src/shared/store/migration-files.ts';
import { json, posting } from '../../support/api.ts';
import { makeCertificate } from '../../support/certificate.ts';
import { cheatApi } from '../../support/cheat.ts';
import { sameDeal, serveForTest } from '../../support/server.ts';
import { envOf, newHome, openHome, postgresUrl, scratchFolder } from '../../support/storage.ts';

const folder = scratchFolder();

async function expectNoStart(home, cause) {
  const ended = await sameDeal(['serve'], { env: { ...envOf(home), PORT: '0', HOST: '' } });
  expect(ended).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(/^.+\n$/) });
  expect(ended.stderr).toMatch(cause);
  return ended.stderr;
}

/** The log and the reply both give the cure, nobody is told to try again, and the colour game works. */
async function expectFault(home, cure) {
  const server = await serveForTest(home);
  await expect.poll(() => server.log[0]).toContain(cure);
  const refused = await server.call('/api/cheat/games', posting({}));
  expect(refused.headers.get('retry-after')).toBeNull();
  expect(await refused.json()).toMatchObject({
    code: 'not-set-up',
    detail: expect.stringContaining(cure),
  });
  expect((await server.call('/api/play?user=RBR')).status).toBe(200);
  return cheatApi(server.call);
}

test('a database with a later release’s migration is refused, by the commands too', async () => {
  const home = await newHome(folder);
  await sql`insert into same_deal_migrations values ('9999_later')`.execute(await openHome(home));
  const cause = await expectNoStart(home, /later release.*9999_later/);
  const { stderr } = await sameDeal(['hide-score', '0'.repeat(32)], { env: envOf(home) });
  expect(stderr).toContain(cause);
});

describe.skipIf(postgresUrl)('SQLite', () => {
  test.each(['empty', 'missing'])('a full log is kept if its database is %s', async (state) => {
    const [live, copy] = [await newHome(folder), await newHome(folder)];
    await openHome(live);
    const [from, to] = [live, copy].map(({ dataDir }) => sqliteFile(dataDir));
    copyFileSync(`${from}-wal`, `${to}-wal`);
    if (state === 'empty') writeFileSync(to, '');
    await expectNoStart(copy, /-wal file holds data/);
    expect(readFileSync(`${to}-wal`).equals(readFileSync(`${from}-wal`))).toBe(true);
  });

  test('a file that is no database is named, and the server recovers once it is moved', async () => {
    const home = await newHome(folder);
    writeFileSync(sqliteFile(home.dataDir), 'not a database '.repeat(1000));
    const api = await expectFault(home, 'Restore a backup');
    rmSync(sqliteFile(home.dataDir));
    expect((await api.start()).step).toBe(0);
  });

  test.each([
    ['postgres://ada:sec#ret@127.0.0.1/cards', /# as %23/],
    ['postgres://localhost:1#secret@127.0.0.1/cards', /# as %23/],
    ['postgres://ada:sec/ret@127.0.0.1/cards', /\/ as %2F/],
    ['postgres://ada:secret@127.0.0.1/cards?sslrootcert=absent.pem', /absent\.pem.*ENOENT/],
  ])('%s is refused without its password', async (databaseUrl, cause) => {
    expect(await expectNoStart({ dataDir: folder, databaseUrl }, cause)).not.toMatch(/sec.?ret/);
  });
});

describe.runIf(postgresUrl)('Postgres', () => {
  const homeAt = (databaseUrl) => ({ dataDir: folder, databaseUrl });
  const inLatin1 = () => createDatabase(postgresUrl, 'encoding latin1 template template0');

  test('with no right to make tables, and then with it', async () => {
    const owners = await createDatabase(postgresUrl);
    await runSql(owners, 'create role guest login; revoke create on schema public from public');
    const api = await expectFault(homeAt(owners.replace('postgres@', 'guest@')), 'GRANT CREATE');
    await runSql(owners, 'grant create on schema public to guest');
    expect((await api.start()).step).toBe(0);
  });

  test('with no such database, or no TLS', async () => {
    await expectFault(homeAt(`${postgresUrl}_absent`), 'createdb');
    await expectFault(homeAt(`${postgresUrl}?sslmode=require`), 'sslmode=disable');
  });

  test('a new database must be UTF-8', async () => {
    await expectFault(homeAt(await inLatin1()), '--encoding=UTF8');
  });

  test('one in use still opens, and says why it cannot hold a name', async () => {
    const url = await inLatin1();
    await runSql(url, MIGRATIONS[0].script);
    const { call } = await serveForTest(homeAt(url));
    const sit = (name) => json(call('/api/cheat/tables', posting({ name })));
    expect((await sit('Zoë')).seat).toBe(0);
    expect((await sit('Олена')).detail).toContain('not UTF-8');
  });

  test('a private certificate, a wrong password and none, and each cure', async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres[Symbol.asyncDispose]());
    await runSql(postgres.url, "alter role postgres password 'a#b'");
    await postgres.stop();
    const { certificate } = makeCertificate(postgres.folder);
    appendFileSync(join(postgres.folder, 'postgresql.conf'), 'ssl = on\n');
    writeFileSync(join(postgres.folder, 'pg_hba.conf'), 'hostssl all all all scram-sha-256\n');
    await postgres.start();
    const withPassword = (password, query) =>
      homeAt(`${postgres.url.replace('@', `${password}@`)}?${query}`);

    await expectFault(withPassword(':a%23b', 'sslmode=require'), 'sslrootcert=FILE');
    await expectFault(withPassword(':wrong', 'sslmode=no-verify'), 'refused the password');
    await expectFault(withPassword('', 'sslmode=no-verify'), 'wants a password');
    await expectFault(withPassword(':a%23b', ''), 'pg_hba.conf');
    for (const cure of ['sslmode=no-verify', `sslmode=require&sslrootcert=${certificate}`]) {
      const { call, log } = await serveForTest(withPassword(':a%23b', cure));
      expect([(await cheatApi(call).start()).step, log]).toEqual([0, []]);
    }
  });
});
