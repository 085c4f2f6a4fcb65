import { AppError } from '../app-error.ts';
import { tryParse } from '../bad-input.ts';
import { parseCode } from '../codes.ts';
import { splitLink } from '../links.ts';
import type { Store } from '../store/storage.ts';
import { hashOfToken } from '../tokens.ts';
import type { Handler, RequestContext } from './context.ts';
import { httpError } from './errors.ts';
import { openStore } from './open-store.ts';
import type { Route } from './route.ts';
import { tokenIn } from './token.ts';

// A whole school shares an address, so one that has sent many wrong codes is slowed and not shut out.
// Right and wrong codes wait alike, or the speed of the answer would tell a guesser which is which.
// Only a token that belongs to that very class or table goes straight through.

type HasToken = (store: Store, code: string, tokenHash: string) => Promise<boolean>;

/** Guards each route whose path has a code, as `:code` or as its `*`. */
export function limitGuesses(hasToken: HasToken, routes: readonly Route[]): Route[] {
  return routes.map((route) => ({ ...route, handler: guarded(route.handler, hasToken) }));
}

function guarded(handler: Handler, hasToken: HasToken): Handler {
  return async (context) => {
    const { guesses, ip = '' } = context.host;
    const text = context.param('code') || splitLink(context.rest).path;
    const code = text && tryParse(() => parseCode(text, 'class'));
    if (!guesses || !code) return handler(context);

    const takeTurn = async (): Promise<void> => {
      if (await isIn(context, code, hasToken)) return;
      if (!(await guesses.takeTurn(ip, code))) throw tooMany();
    };
    const wasOver = guesses.isOver(ip);
    if (wasOver) await takeTurn();
    const [answer] = await Promise.allSettled([handler(context)]);
    // Guesses that are sent all at once get in before any is counted, so their answers wait instead.
    if (!wasOver && guesses.isOver(ip)) await takeTurn();
    if (answer.status === 'fulfilled') return answer.value;
    if (answer.reason instanceof AppError && answer.reason.status === 404)
      guesses.noteMiss(ip, code);
    throw answer.reason;
  };
}

async function isIn(context: RequestContext, code: string, hasToken: HasToken): Promise<boolean> {
  const token = tokenIn(context);
  return token !== undefined && hasToken(await openStore(context), code, hashOfToken(token));
}

function tooMany(): AppError {
  return httpError('too-many-guesses', undefined, { headers: { 'retry-after': '5' } });
}
