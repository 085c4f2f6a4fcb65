import { BadInput } from '../../shared/bad-input.ts';
import type { Entry } from '../../shared/http/fields.ts';

/** A caller's object as a request's fields. `example` is shown if it is no object. */
export function entriesOf(input: unknown, example: string): Entry[] {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    throw new BadInput(`Give an object of fields, as in ${example}.`);
  }
  return Object.entries(input).filter(([, value]) => value !== undefined);
}
