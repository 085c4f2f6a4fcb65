import {
  getMultipartBoundary,
  type MultipartPart,
  parseMultipart,
} from '@remix-run/multipart-parser';
import type { InferOutput } from 'valibot';
import type { AppError } from '../app-error.ts';
import { BadInput, inField } from '../bad-input.ts';
import { encodeText } from '../bytes.ts';
import { quote } from '../words.ts';
import { BODY_LIMIT, readBody } from './body.ts';
import type { RequestContext } from './context.ts';
import { httpError } from './errors.ts';
import { type Entry, type RequestSchema, readFields } from './fields.ts';
import { decodeText } from './strict-text.ts';

// A query, a form, JSON and multipart all become one list of fields. Escaped and uploaded values
// stay as bytes until `decodeEntries`, so a file reads the same however it was sent.

/** A field whose value may still be bytes. */
export type RawEntry = readonly [name: string, value: unknown, filename?: string | undefined];

type Decode = (bytes: Uint8Array) => string;

/** The fields that hold somebody's file. */
const FILE_FIELDS = /^\s*(deck|transcript)\s*$/i;

/** The fields of a request that takes no file. */
export async function readEntries(context: RequestContext): Promise<Entry[]> {
  return decodeEntries(await readRawEntries(context));
}

/** Reads a request that takes no file, and checks its fields against a schema. */
export async function readRequest<Schema extends RequestSchema>(
  context: RequestContext,
  schema: Schema,
): Promise<InferOutput<Schema>> {
  return readFields(schema, await readEntries(context));
}

/** The fields of the query and then of the body. */
export async function readRawEntries({ request, url }: RequestContext): Promise<RawEntry[]> {
  const query = formEntries(url.search.slice(1));
  if (request.method !== 'POST') return query;
  const type = request.headers.get('content-type') ?? '';
  return [...query, ...bodyEntries(await readBody(request, BODY_LIMIT), type)];
}

export function isFile([name, value]: RawEntry): boolean {
  return value instanceof Uint8Array && FILE_FIELDS.test(name);
}

/** Turns bytes into text: a file's by `decodeFile` if that is given, and all others strictly. */
export function decodeEntries(
  entries: readonly RawEntry[],
  decodeFile: Decode = decodeText,
): Entry[] {
  return entries.map((entry) => {
    const [name, value, filename] = entry;
    if (!(value instanceof Uint8Array)) return [name, value];
    const text = inField(name, () => (isFile(entry) ? decodeFile : decodeText)(value));
    // A form sends an unused file box as an empty part with no file name, which is ignored. An
    // empty file with a name is probably a failed export, so it is refused.
    if (filename && text.trim() === '') {
      throw new BadInput(
        `The file ${quote(filename)} is empty. Fill it in, or leave it out.`,
        name,
      );
    }
    return [name, text];
  });
}

export function bodyEntries(bytes: Uint8Array, type: string): RawEntry[] {
  if (/^multipart\//i.test(type)) return multipartEntries(bytes, type);
  const text = withoutFence(decodeText(bytes).trim());
  if (text === '') return [];
  // The content decides, because a bare `curl -d` or `fetch` mislabels JSON.
  return /^'?[{[]/.test(text) || /json/i.test(type) ? jsonEntries(text) : formEntries(text);
}

/** Takes off the Markdown fence that a body copied from a chat or a README still has. */
function withoutFence(text: string): string {
  const opening = /^(```+|~~~+)(?:[\w-]*[ \t]*\r?\n|json)?/i.exec(text);
  if (!opening?.[1] || !text.endsWith(opening[1])) return text;
  return text.slice(opening[0].length, -opening[1].length).trim();
}

/** `URLSearchParams` would turn a bad escape into U+FFFD, and so deal another game without a word. */
export function formEntries(text: string): RawEntry[] {
  return text ? text.split('&').filter(Boolean).map(formEntry) : [];
}

function formEntry(pair: string): RawEntry {
  const equals = pair.indexOf('=');
  const sent = percentDecode(equals < 0 ? pair : pair.slice(0, equals));
  const name = typeof sent === 'string' ? sent : decodeText(sent);
  if (equals < 0) return [name, undefined];
  return [name, inField(name, () => percentDecode(pair.slice(equals + 1)))];
}

/** Text with no escapes stays text. */
function percentDecode(text: string): string | Uint8Array {
  const spaced = text.includes('+') ? text.replaceAll('+', ' ') : text;
  if (!text.includes('%')) return spaced;
  if (/%(?![0-9a-f]{2})/i.test(text)) {
    throw new BadInput(`${quote(text)} has a "%" that starts no escape. Write "%" as "%25".`);
  }
  const parts = spaced.split(/%(..)/);
  return Uint8Array.from(
    parts.flatMap((part, index) => (index % 2 ? Number.parseInt(part, 16) : [...encodeText(part)])),
  );
}

function jsonEntries(text: string): Entry[] {
  const value = parseJson(text);
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw unreadable('The JSON must be an object, as in {"field": "value"}.');
  }
  return membersOf(text);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw unreadable(
      `The body ${quote(text)} is not valid JSON. Put names and text in double quotes, and no comma after the last value.`,
    );
  }
}

/** The members of a valid JSON object. `JSON.parse` would keep only the last of a repeated name. */
function membersOf(text: string): Entry[] {
  const members: Entry[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\.)*"|[{}[\],]/g)) {
    if (depth === 1 && (token === ',' || token === '}')) {
      members.push(...Object.entries(JSON.parse(`{${text.slice(start + 1, index)}}`)));
      start = index;
    }
    depth += Number(token === '{' || token === '[') - Number(token === '}' || token === ']');
  }
  return members;
}

function multipartEntries(bytes: Uint8Array, type: string): RawEntry[] {
  return splitParts(bytes, type).map((part) => [
    part.name ?? '',
    part.bytes,
    // The part's own `filename` would print a stack for a charset that it does not know.
    /filename\*?="?([^";]+)/i.exec(part.headers['content-disposition'] ?? '')?.[1],
  ]);
}

function splitParts(bytes: Uint8Array, type: string): MultipartPart[] {
  try {
    return [...parseMultipart(bytes, { boundary: getMultipartBoundary(type) ?? '' })];
  } catch {
    throw unreadable(
      'The multipart body cannot be read. Let your client set Content-Type and its boundary, as curl -F does.',
    );
  }
}

function unreadable(detail: string): AppError {
  return httpError('unreadable-body', detail);
}
