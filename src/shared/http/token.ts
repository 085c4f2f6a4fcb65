import * as v from 'valibot';
import type { AppError } from '../app-error.ts';
import { parseLine } from '../text.ts';
import type { RequestContext } from './context.ts';
import { httpError } from './errors.ts';
import { digitsField } from './fields.ts';

/** The field that lets a request for a token be sent twice. */
export const key = v.optional(
  digitsField('Random text of up to 128 characters. Sent again, it gets the same token.', (text) =>
    parseLine(text, 'key', 128),
  ),
);

/** Any scheme of `Authorization` but `Bearer` is a proxy's. */
export function tokenIn({ request: { headers } }: RequestContext): string | undefined {
  return (
    headers.get('same-deal-token') ||
    /^bearer\s+(.+)/i.exec(headers.get('authorization') ?? '')?.[1]
  );
}

const ASKING_FOR_TOKEN = { headers: { 'www-authenticate': 'Bearer' } };

export function unknownToken(detail: string): AppError {
  return httpError('unknown-token', detail, ASKING_FOR_TOKEN);
}

export function noToken(): AppError {
  return httpError(
    'no-token',
    'Send your token as "Same-Deal-Token: TOKEN", or as "Authorization: Bearer TOKEN".',
    ASKING_FOR_TOKEN,
  );
}
