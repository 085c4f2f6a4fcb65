import { networkInterfaces } from 'node:os';
import { BadInput, unlessBad } from '../../shared/bad-input.ts';
import { ifGiven, parseOrigin, readArguments } from '../../shared/cli/arguments.ts';
import { LaterRelease, SetUpFault, StorageFailure } from '../../shared/store/failures.ts';
import { parseWhole } from '../../shared/text.ts';
import { quote } from '../../shared/words.ts';
import { type ServerOptions, startServer } from '../server/server.ts';
import { localOptions, openLocalStorage } from '../storage/local.ts';
import { parseWithout } from '../without.ts';

const OPTIONS = ['host', 'port', 'data-dir', 'public-url', 'trust-proxy', 'without'] as const;

export async function run(args: readonly string[]): Promise<void> {
  const { words, values } = readArguments(args, OPTIONS);
  if (words.length > 0)
    throw new BadInput(`${quote(words[0])} is not an option. Try --port or --host.`);
  /** `--trust-proxy`, or else `TRUST_PROXY`. */
  const setting = (name: (typeof OPTIONS)[number]): string | undefined =>
    values[name] ?? (process.env[name.toUpperCase().replace('-', '_')]?.trim() || undefined);
  const options = {
    host: setting('host') ?? '127.0.0.1',
    port: parsePort(setting('port') ?? '8888'),
    publicOrigin: ifGiven(setting('public-url'), parseOrigin),
    proxies: parseProxies(setting('trust-proxy') ?? '0'),
    without: parseWithout(setting('without')),
  };
  const storage = await openLocalStorage(localOptions(values['data-dir']));
  try {
    await storage.ready().catch(warnOfStorage);
    await serveUntilSignalled({ ...options, storage });
  } finally {
    await storage.close();
  }
}

function warnOfStorage(error: unknown): void {
  if (!(error instanceof StorageFailure) || error instanceof LaterRelease) throw error;
  const cause =
    error instanceof SetUpFault
      ? error.message
      : `The database is not answering (${error.message}).`;
  console.error(
    `${cause} The colour game works, and classes and Cheat will once the database does.`,
  );
}

async function serveUntilSignalled(options: ServerOptions): Promise<void> {
  const { host, publicOrigin } = options;
  const server = await startServer(options);
  // Ctrl-C under npm brings several signals, and only the first should act.
  const signalled = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));

  const isEverywhere = host === '0.0.0.0' || host === '::';
  const own = isEverywhere || host === '127.0.0.1' ? 'localhost' : host;
  console.log(`Same Deal is at ${urlOf(own, server.port)}`);
  for (const address of isEverywhere ? outsideAddresses() : []) {
    console.log(`Phones on this network can open ${urlOf(address, server.port)}`);
  }
  if (publicOrigin) console.log(`Links and QR codes point to ${publicOrigin}`);
  await signalled;
  await server.close();
}

function parsePort(text: string): number {
  try {
    return parseWhole(text, 0, 65535);
  } catch {
    throw new BadInput(`${quote(text)} is not a port. Use a number up to 65535, such as 8888.`);
  }
}

function parseProxies(text: string): number {
  const proxies = unlessBad(() => parseWhole(text, 0, 9));
  if (proxies !== undefined) return proxies;
  throw new BadInput(`${quote(text)} is not a number of proxies. Behind one, use --trust-proxy 1.`);
}

function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

function outsideAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
