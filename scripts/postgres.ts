import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, globSync, mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import pg from 'pg';

// A real Postgres server on loopback, in a scratch folder, for the tests and the benchmarks.

/** Debian keeps the server's programs off the PATH. */
export const postgresFolder: string | undefined = [
  ...globSync('/usr/lib/postgresql/*/bin').sort().reverse(),
  ...(process.env['PATH'] ?? '').split(delimiter),
].find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));

/** Postgres will not run as root, so root runs it as nobody. */
const OWNER = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

export interface Postgres extends AsyncDisposable {
  readonly url: string;
  /** Where it keeps its data and settings. */
  readonly folder: string;
  start(): Promise<void>;
  /** As in a crash: clients are cut off, and the next start recovers from the log. */
  stop(): Promise<void>;
  /** Stops the server's processes in their tracks, and gives the means to wake them. */
  freeze(): Promise<() => void>;
}

export async function startPostgres(): Promise<Postgres> {
  if (!postgresFolder) throw new Error('Postgres is not installed.');
  const [initdb, postgres] = [join(postgresFolder, 'initdb'), join(postgresFolder, 'postgres')];
  const folder = mkdtempSync(join(tmpdir(), 'same-deal-postgres-'));
  if (OWNER) chownSync(folder, OWNER.uid, OWNER.gid);
  const options = { ...OWNER, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  execFileSync(initdb, ['-D.', '-Upostgres', '-Atrust', '-Eutf8', '--no-sync'], options);
  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  let server: ReturnType<typeof spawn> | undefined;

  async function start(): Promise<void> {
    const args = ['-D.', '-h127.0.0.1', `-p${port}`, '-k', ''];
    const child = spawn(postgres, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
    server = child;
    await new Promise<void>((resolve, reject) => {
      createInterface(child.stderr).on(
        'line',
        (line) => line.includes('ready to accept') && resolve(),
      );
      child.once('exit', () => reject(new Error('Postgres did not start.')));
    });
  }

  async function stop(): Promise<void> {
    if (server?.kill('SIGQUIT')) await once(server, 'exit');
  }

  async function freeze(): Promise<() => void> {
    const others =
      "select pid from pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()";
    const pids = [server?.pid, ...(await runSql(url, others)).map((row) => row['pid'])].map(Number);
    const signal = (name: string): void => {
      for (const pid of pids) process.kill(pid, name);
    };
    signal('SIGSTOP');
    return () => signal('SIGCONT');
  }

  await start();
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  return { url, folder, start, stop, freeze, [Symbol.asyncDispose]: () => stop().then(remove) };
}

/** Makes an empty database on a server, and gives its address. */
export async function createDatabase(serverUrl: string, options = ''): Promise<string> {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await runSql(serverUrl, `create database ${name} ${options}`);
  return new URL(name, serverUrl).href;
}

export async function runSql(url: string, sql: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
