import { isIPv6 } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expandIPv6 } from 'hono/utils/ipaddr';
import { AppError } from '../app-error.ts';
import { tryParse } from '../bad-input.ts';
import { parseCode } from '../codes.ts';
import { formatCount } from '../figures.ts';
import { splitLink } from '../links.ts';
import { Allowance, type Limit } from '../store/allowances.ts';
import type { Store } from '../store/storage.ts';
import type { Handler, RequestContext } from './context.ts';
import { httpError } from './errors.ts';
import { openStore } from './open-store.ts';
import type { Route } from './route.ts';
import { tokenIn } from './token.ts';

// Limits for each address. A whole school shares one, so each is far above what a school needs.

/** Three mistyped codes from each of a thousand pupils. */
export const GUESS_LIMIT: Limit = { name: 'guesses', burst: 3000, everyMs: 1000 };
/** The longest that a request waits its turn, which is under the ten seconds that a page allows. */
const MOST_WAIT_MS = 5000;

type CodeExists = (store: Store, code: string) => Promise<boolean>;

/** Counts one thing made against the client's address, or refuses if it has made too many. */
export async function countMade(
  { host }: RequestContext,
  { db }: Store,
  limit: Limit,
): Promise<void> {
  if (!host.ip || (await new Allowance(db, limit, networkOf(host.ip)).use()) === 0) return;
  const seconds = limit.everyMs / 1000;
  const message = `Your network has used its allowance of ${formatCount(limit.burst)} new ${limit.name}. Try again in ${seconds} seconds.`;
  throw httpError('too-many-made', message, { headers: { 'retry-after': String(seconds) } });
}

/** Slows the guessing of the code in each route's path, which is its `:code` or its `*`. */
export function limitGuesses(exists: CodeExists, routes: readonly Route[]): Route[] {
  return routes.map((route) => ({ ...route, handler: guarded(route, exists) }));
}

/** A right token goes straight through, so that a guesser never holds up those who have joined. */
function guarded({ handler, doc = [] }: Route, exists: CodeExists): Handler {
  const checksToken = [doc].flat().some(({ token }) => token);
  return async (context) => {
    if (!checksToken || tokenIn(context) === undefined) {
      await waitForTurn(context, exists);
      return handler(context);
    }
    try {
      return await handler(context);
    } catch (error) {
      // Either status would tell a guesser with a made-up token whether the code is right.
      if (error instanceof AppError && [401, 404].includes(error.status))
        await waitForTurn(context, exists);
      throw error;
    }
  };
}

/**
 * Only wrong codes are counted, so a class can still join together. But right and wrong wait alike,
 * or the speed of the answer would tell a guesser which is which.
 */
export async function waitForTurn(context: RequestContext, exists: CodeExists): Promise<void> {
  const text = context.param('code') || splitLink(context.rest).path;
  const code = tryParse(() => parseCode(text, 'class'));
  if (!code || !context.host.ip) return;
  const store = await openStore(context);
  const allowance = new Allowance(store.db, GUESS_LIMIT, networkOf(context.host.ip));
  const waitMs = await ((await exists(store, code))
    ? allowance.waitMs()
    : allowance.use(MOST_WAIT_MS));
  if (waitMs > MOST_WAIT_MS)
    throw httpError('too-many-guesses', undefined, { headers: { 'retry-after': '5' } });
  if (waitMs > 0) await sleep(waitMs);
}

/** Some proxies add the port. One IPv6 client has a whole /64 to choose its address from. */
function networkOf(address: string): string {
  const ipv4 = /(?:\d+\.){3}\d+/.exec(address)?.[0];
  const bare = ipv4 ?? address.replace(/^\[|[\]%].*/g, '');
  return !ipv4 && isIPv6(bare) ? expandIPv6(bare.toLowerCase()).slice(0, 19) : bare;
}
