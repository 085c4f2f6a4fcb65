import { fork } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Server extends AsyncDisposable {
  readonly origin: string;
  /** In megabytes: the heap and the whole process after a full collection, and the most ever resident. */
  memory(): Promise<Record<'held' | 'resident' | 'peak', number>>;
}

export async function scratchFolder(): Promise<{ path: string } & AsyncDisposable> {
  const path = await mkdtemp(join(tmpdir(), 'same-deal-bench-'));
  return { path, [Symbol.asyncDispose]: () => rm(path, { recursive: true, force: true }) };
}

/** Starts a program that prints its loopback URL. */
export async function start(
  program: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<Server> {
  const child = fork(program, args, {
    env: { ...process.env, ...env },
    execArgv: ['--expose-gc', '--import', './bench/memory-probe.ts'],
    // Some benchmarks fail storage on purpose, and every other failure shows as a status.
    stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
  });
  const [line] = await once(child.stdout ?? child, 'data');
  return {
    origin: `http://127.0.0.1:${/:(\d+)/.exec(String(line))?.[1]}`,
    async memory() {
      child.send('measure');
      return (await once(child, 'message'))[0];
    },
    async [Symbol.asyncDispose](): Promise<void> {
      child.kill('SIGKILL');
      await once(child, 'exit');
    },
  };
}

export function startSite(home: {
  dataDir: string;
  databaseUrl?: string | undefined;
}): Promise<Server> {
  const env = {
    DATA_DIR: home.dataDir,
    DATABASE_URL: home.databaseUrl ?? '',
    NETLIFY_DB_URL: '',
    TRUST_PROXY: '1',
  };
  return start('build/cli/main.js', ['serve', '--host=127.0.0.1', '--port=0'], env);
}

/** A request that must succeed, read to its end. */
export async function fetchText(url: string, body?: object): Promise<string> {
  // Many visitors make these requests, and one address would soon meet its limit.
  const headers = { 'x-forwarded-for': `192.0.2.${randomInt(256)}` };
  const response = await fetch(
    url,
    body && { method: 'POST', headers, body: JSON.stringify(body) },
  );
  if (!response.ok) throw new Error(`${response.status} from ${url}`);
  return response.text();
}
