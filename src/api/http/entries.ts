import {
  getMultipartBoundary,
  type MultipartPart,
  parseMultipart,
} from '@remix-run/multipart-parser';
import { BadInput, inField } from '../../util/bad-input.ts';
import { decodeFile, decodeText } from '../../util/text.ts';
import { quote } from '../../util/words.ts';
import { BODY_LIMIT, readBody } from './body.ts';
import type { RequestContext } from './context.ts';

/** A field as it was sent. A bare word in a form, with no `=`, has the value `undefined`. */
export type Entry = readonly [name: string, value: unknown];

/** The fields that hold somebody's file, in whatever encoding their tools chose. */
const FILE_FIELDS = /^\s*(deck|transcript)\s*$/i;

/** The fields of the query and then of the body, whichever way that is encoded. */
export async function readEntries({ request, url }: RequestContext): Promise<Entry[]> {
  const query = formEntries(url.search.slice(1));
  if (request.method !== 'POST') return query;
  const type = request.headers.get('content-type') ?? '';
  return query.concat(bodyEntries(await readBody(request, BODY_LIMIT), type));
}

export function bodyEntries(bytes: Uint8Array, type: string): Entry[] {
  if (/^multipart\//i.test(type)) return multipartEntries(bytes, type);
  const text = decodeText(bytes).trim();
  if (text === '') return [];
  // The content decides, because a bare `curl -d` or `fetch` mislabels JSON.
  return /^'?[{[]/.test(text) || /json/i.test(type) ? jsonEntries(text) : formEntries(text);
}

/** `URLSearchParams` would turn a bad escape into U+FFFD, and so deal another game without a word. */
export function formEntries(text: string): Entry[] {
  if (text === '') return [];
  return text
    .split('&')
    .filter(Boolean)
    .map((pair) => {
      const equals = pair.indexOf('=');
      if (equals < 0) return [percentDecode(pair), undefined];
      const name = percentDecode(pair.slice(0, equals));
      return [name, inField(name, () => percentDecode(pair.slice(equals + 1)))];
    });
}

function percentDecode(text: string): string {
  if (!/[%+]/.test(text)) return text;
  const spaced = text.replaceAll('+', ' ');
  try {
    // `curl --data-urlencode deck@file` escapes a UTF-16 file byte by byte.
    return /^(%ff%fe|%fe%ff)/i.test(text)
      ? decodeText(escapedBytes(spaced))
      : decodeURIComponent(spaced);
  } catch {
    throw new BadInput(
      `${quote(text)} has a percent-escape that is not valid UTF-8. Encode the text as UTF-8, and write "%" as "%25".`,
    );
  }
}

function escapedBytes(text: string): Uint8Array {
  return Uint8Array.from(text.match(/%[0-9a-f]{2}|./gis) ?? [], (unit) =>
    unit.length === 3 ? Number.parseInt(unit.slice(1), 16) : unit.charCodeAt(0),
  );
}

function jsonEntries(text: string): Entry[] {
  const value = parseJson(text);
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new BadInput('The JSON must be an object, as in {"field": "value"}.');
  }
  return membersOf(text);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new BadInput(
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

function multipartEntries(bytes: Uint8Array, type: string): Entry[] {
  return splitParts(bytes, type).map((part) => {
    const name = part.name ?? '';
    return [
      name,
      inField(name, () => textOf(part, FILE_FIELDS.test(name) ? decodeFile : decodeText)),
    ];
  });
}

function textOf({ bytes, headers }: MultipartPart, decode: (bytes: Uint8Array) => string): string {
  const text = decode(bytes);
  // The part's own `filename` would print a stack for a charset that it does not know.
  const filename = /filename\*?="?([^";]+)/i.exec(headers['content-disposition'] ?? '')?.[1];
  // A file box left alone has no file name. A named file with nothing in it is a failed export.
  if (filename && text.trim() === '') {
    throw new BadInput(`The file ${quote(filename)} is empty. Fill it in, or leave it out.`);
  }
  return text;
}

function splitParts(bytes: Uint8Array, type: string): MultipartPart[] {
  try {
    return [...parseMultipart(bytes, { boundary: getMultipartBoundary(type) ?? '' })];
  } catch {
    throw new BadInput(
      'The multipart body cannot be read. Let your client set Content-Type and its boundary, as curl -F does.',
    );
  }
}
