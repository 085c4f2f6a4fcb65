import * as v from 'valibot';
import { parseLine } from '../../util/text.ts';
import type { RequestContext } from './context.ts';
import { digitsField } from './fields.ts';
import { Refusal } from './refusal.ts';

/** The field that lets a request for a token be sent twice. */
export const key = v.optional(
  digitsField('Random text of up to 128 characters. Sent again, it gets the same token.', (text) =>
    parseLine(text, 'key', 128),
  ),
);

export function tokenIn({ request }: RequestContext): string | undefined {
  return request.headers
    .get('authorization')
    ?.replace(/^bearer\s+/i, '')
    .trim();
}

const ASKING_FOR_TOKEN = { headers: { 'www-authenticate': 'Bearer' } };

export function unknownToken(detail: string): Refusal {
  return new Refusal('unknown-token', detail, ASKING_FOR_TOKEN);
}

export function noToken(): Refusal {
  return new Refusal(
    'no-token',
    'Send your token as "Authorization: Bearer TOKEN".',
    ASKING_FOR_TOKEN,
  );
}
