import leven from 'leven';
import * as v from 'valibot';
import { BadInput, inField } from '../bad-input.ts';
import { parseKeyword, parseWhole } from '../text.ts';
import { listOf, quote } from '../words.ts';

/** A field as it was sent. A bare word in a form, with no `=`, has the value `undefined`. */
export type Entry = readonly [name: string, value: unknown];

type Field<T> = v.GenericSchema<unknown, T>;
type Reader<T> = (text: string) => T;

/** JSON Schema for the clean form of a field, which is all that a generated client should send. */
type CleanForm = Readonly<Record<string, unknown>>;

/** A field that takes text. */
export function textField<T>(description: string, read: Reader<T>, form: CleanForm = {}): Field<T> {
  const input = v.string(({ input }) => `${quote(input)} is not text. Send text in quotes.`);
  return v.pipe(input, v.description(description), v.metadata(form), v.transform(read));
}

/** A field that takes one of a few words. */
export function choiceField<const Word extends string>(
  description: string,
  words: readonly Word[],
): Field<Word> {
  return textField(description, (text) => parseKeyword(text, words), { enum: words });
}

/** A field that takes a whole number from `minimum` to `maximum`. */
export function wholeField(
  description: string,
  minimum: number,
  maximum = Number.MAX_SAFE_INTEGER,
): Field<number> {
  const form = { type: 'integer', minimum, maximum };
  return digitsField(description, (text) => parseWhole(text, minimum, maximum), form);
}

/** A field that takes text, or a JSON array of its parts. */
export function listField<T>(description: string, read: Reader<T>): Field<T> {
  const input = v.union(
    [v.string(), v.array(v.string())],
    ({ input }) => `${quote(input)} cannot be read here. Send text, or a list of nothing but text.`,
  );
  return v.pipe(
    input,
    v.description(description),
    v.transform((it) => read([it].flat().join(' '))),
  );
}

/** A field that takes a whole document, as text or as JSON. It is read later, by code that is loaded for it. */
export function documentField(description: string): Field<string> {
  const input = v.union(
    [v.string(), v.array(v.unknown()), v.record(v.string(), v.unknown())],
    ({ input }) => `${quote(input)} cannot be read here. Send text, a file or a list of cards.`,
  );
  return v.pipe(
    input,
    v.description(description),
    v.transform((it) => textOfDocument(it)),
  );
}

function textOfDocument(document: unknown): string {
  try {
    return typeof document === 'string' ? document : JSON.stringify(document);
  } catch {
    throw new BadInput('This JSON is nested too deeply. Send text, or a flat list of cards.');
  }
}

/** A field that takes text, or a JSON number that is sure to have kept its digits. */
export function digitsField<T>(description: string, read: Reader<T>, form?: CleanForm): Field<T> {
  const input = v.union(
    [v.string(), v.number()],
    ({ input }) => `${quote(input)} is neither text nor a whole number. Send one of those.`,
  );
  return v.pipe(
    input,
    v.description(description),
    v.metadata(form ? { anyOf: undefined, ...form } : {}),
    v.transform((it) => read(digitsOf(it))),
  );
}

function digitsOf(value: string | number): string {
  if (typeof value === 'string' || Number.isSafeInteger(value)) return String(value);
  throw new BadInput(
    `The number (read as ${value}) is not a safe integer, so its digits may have changed. Put quotes round it to send it as text.`,
  );
}

export type RequestSchema = v.StrictObjectSchema<v.ObjectEntries, undefined>;

/** Checks a request's fields against its schema, and names the first that is at fault. */
export function readFields<Schema extends RequestSchema>(
  schema: Schema,
  entries: readonly Entry[],
): v.InferOutput<Schema> {
  const fields: Record<string, unknown> = {};
  for (const [sent, raw] of entries) {
    if (isBlank(raw)) continue;
    const [name, field] = fieldFor(schema, sent);
    const value = readField(name, field, raw ?? '');
    if (name in fields && JSON.stringify(fields[name]) !== JSON.stringify(value)) {
      throw new BadInput(
        `"${name}" is given twice, as ${quote(fields[name])} and as ${quote(value)}. Send it once.`,
        name,
        'conflicting-fields',
      );
    }
    if (value !== undefined) fields[name] = value;
  }
  for (const name in schema.entries) {
    const field = schema.entries[name];
    if (field && field.type !== 'optional' && !(name in fields)) throw missing(name, field);
  }
  return fields as v.InferOutput<Schema>;
}

export function fieldName(sent: string): string {
  return sent.trim().toLowerCase().replace('color', 'colour');
}

/** Adds what a page says when a person leaves the field empty. */
export function withPrompt<Schema extends object>(prompt: string, field: Schema): Schema {
  return Object.assign(field, { prompt });
}

export function missing(name: string, field: v.ObjectEntries[string]): BadInput {
  const described = 'wrapped' in field ? (field.wrapped as Field<unknown>) : field;
  return new BadInput(
    `"${name}" is missing. ${v.getDescription(described)}`,
    name,
    'missing-field',
    'prompt' in field ? String(field.prompt) : undefined,
  );
}

export function isBlank(value: unknown): boolean {
  return value === null || (typeof value === 'string' && value.trim() === '');
}

/** The field that a name stands for, under the schema's own spelling. */
function fieldFor({ entries }: RequestSchema, sent: string): [string, v.ObjectEntries[string]] {
  const name = Object.hasOwn(entries, sent)
    ? sent
    : Object.keys(entries).find((each) => fieldName(each) === fieldName(sent));
  const field = name && entries[name];
  if (!field) throw unknownField(sent.trim(), Object.keys(entries));
  return [name, field];
}

function readField(name: string, field: v.ObjectEntries[string], raw: unknown): unknown {
  if (isBlank(raw)) return undefined;
  return inField(name, () => {
    const result = v.safeParse(field, raw);
    if (result.success) return result.output;
    throw new BadInput(result.issues[0].message);
  });
}

function unknownField(sent: string, names: readonly string[]): BadInput {
  const distance = (name: string): number =>
    leven(fieldName(name), fieldName(sent), { maxDistance: 3 });
  const [nearest] = names
    .filter((name) => distance(name) < 3)
    .sort((a, b) => distance(a) - distance(b));
  const advice = nearest ? `Did you mean "${nearest}"?` : `Use ${listOf(names, 'or')}.`;
  return new BadInput(`${quote(sent)} is not a field here. ${advice}`, sent, 'unknown-field');
}
