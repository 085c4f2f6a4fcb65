import type { ChildProcess } from 'node:child_process';
import { openPage } from '../page.ts';
import { hasStrays, isCurrent, startChild, stopChildren } from './children.ts';
import type { LaunchOptions, PageRequest, ProgramTurn } from './protocol.ts';
import { unavailable } from './protocol.ts';

// PHP's own web server listens on the sandbox's loopback, which no other sandbox can reach.

let server:
  | { readonly child: ChildProcess; readonly origin: Promise<string | undefined> }
  | undefined;

export async function askPhp(request: LaunchOptions & PageRequest): Promise<ProgramTurn> {
  if (!server || !isCurrent(server.child)) server = startServer(request);
  const origin = await server.origin;
  if (!origin) return unavailable('PHP’s web server could not be started.');
  const page = await openPage(origin, request, request.seconds);
  // With no status, the server is dead or still busy with that game.
  if (!page.status || hasStrays()) stopChildren();
  return page;
}

function startServer({ words, cwd }: LaunchOptions): NonNullable<typeof server> {
  const child = startChild(words, cwd, ['ignore', 'ignore', 'pipe']);
  const origin = new Promise<string | undefined>((resolve) => {
    child.stderr?.on('data', (chunk: Buffer) => {
      const [found] = /http:\/\/127\.0\.0\.1:\d+(?=\))/.exec(`${chunk}`) ?? [];
      if (found) resolve(found);
    });
    child.on('error', () => resolve(undefined)).on('exit', () => resolve(undefined));
  });
  return { child, origin };
}
