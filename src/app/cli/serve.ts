import { networkInterfaces } from 'node:os';
import { BadInput, tryParse } from '../../shared/bad-input.ts';
import { ifGiven, parseOrigin } from '../../shared/cli/command.ts';
import { LaterRelease, SetUpFault, StorageFailure } from '../../shared/store/failures.ts';
import { parseWhole } from '../../shared/text.ts';
import { quote } from '../../shared/words.ts';
import { type ServerOptions, startServer } from '../server/server.ts';
import { localOptions, openLocalStorage } from '../storage/local.ts';
import { parseWithout } from '../without.ts';

interface ServeFlags {
  readonly host: string;
  readonly port: string;
  readonly dataDir?: string;
  readonly publicUrl?: string;
  readonly trustProxy: string;
  readonly without?: string;
}

export async function serve(flags: ServeFlags): Promise<void> {
  const options = {
    host: flags.host.trim(),
    port: parsePort(flags.port),
    publicOrigin: ifGiven(flags.publicUrl, parseOrigin),
    proxies: parseProxies(flags.trustProxy),
    without: parseWithout(flags.without),
  };
  const storage = await openLocalStorage(localOptions(flags.dataDir));
  try {
    await storage.ready().catch(warnOrThrow);
    await serveUntilSignalled({ ...options, storage }, storage.name);
  } finally {
    await storage.close();
  }
}

/** The server starts without a database, unless that database belongs to a later release. */
function warnOrThrow(error: unknown): void {
  if (!(error instanceof StorageFailure) || error instanceof LaterRelease) throw error;
  const cause =
    error instanceof SetUpFault
      ? error.message
      : `The database is not answering (${error.message}).`;
  console.error(
    `${cause} The colour game works, and classes and Cheat will once the database does.`,
  );
}

async function serveUntilSignalled(options: ServerOptions, database: string): Promise<void> {
  const { host, publicOrigin } = options;
  const server = await startServer(options);
  // Ctrl-C under npm brings several signals, and only the first should act.
  const signalled = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));

  const isWildcard = host === '0.0.0.0' || host === '::';
  const localHost = isWildcard || host === '127.0.0.1' ? 'localhost' : host;
  console.log(`Same Deal is at ${formatUrl(localHost, server.port)}`);
  for (const address of isWildcard ? networkAddresses() : []) {
    console.log(`Phones on this network can open ${formatUrl(address, server.port)}`);
  }
  if (publicOrigin) console.log(`Links and QR codes point to ${publicOrigin}`);
  console.log(`Using ${database}.`);
  await signalled;
  await server.close();
}

function parsePort(text: string): number {
  const port = tryParse(() => parseWhole(text, 0, 65535));
  if (port !== undefined) return port;
  throw new BadInput(`${quote(text)} is not a port. Use a number up to 65535, such as 8888.`);
}

function parseProxies(text: string): number {
  const proxies = tryParse(() => parseWhole(text, 0, 9));
  if (proxies !== undefined) return proxies;
  throw new BadInput(`${quote(text)} is not a number of proxies. Behind one, use --trust-proxy 1.`);
}

function formatUrl(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
