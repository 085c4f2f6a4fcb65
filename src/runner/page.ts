import { type IncomingHttpHeaders, request as requestHttp } from 'node:http';
import { request as requestHttps } from 'node:https';
import type { Sequence } from '../colours/sequence.ts';
import type { Form } from './form.ts';
import {
  crash,
  FLOOD,
  hang,
  lacking,
  type Mishap,
  OUTPUT_LIMIT,
  type Ran,
  timeLimit,
  type Way,
} from './ran.ts';

// Asks a web server for one game, as a browser with a fresh profile would.

export interface Page extends Ran {
  readonly status?: number;
  readonly headers?: IncomingHttpHeaders;
}

const MOST_REDIRECTS = 5;
const PHP_ERROR = /(?:^|>)((?:Fatal|Parse) error)(?:<\/b>)?: +(.*)/m;

export function sendForm(
  url: URL,
  method: Form['method'],
  fields: [string, string][],
  seconds: number,
): Promise<Page> {
  const encoded = new URLSearchParams(fields).toString();
  if (method === 'POST') return openPage(url, seconds, encoded);
  const query = [url.search.slice(1), encoded].filter(Boolean).join('&');
  return openPage(new URL(`?${query}`, url), seconds);
}

/** Follows redirects, with their cookies, but never to another server than the one that was named. */
export async function openPage(first: URL, seconds: number, body?: string): Promise<Page> {
  let url = first;
  let page = await exchange(url, seconds, [], body);
  const cookies: string[] = [];
  for (let count = 0; count < MOST_REDIRECTS; count++) {
    const { location, 'set-cookie': given = [] } = page.headers ?? {};
    if (!location || page.mishap || !URL.canParse(location, url.href)) break;
    cookies.unshift(...given.map((cookie) => cookie.replace(/;.*/, '')));
    url = new URL(location, url);
    if (url.origin !== first.origin)
      return { ...page, mishap: lacking(`It redirects to ${url.origin}, which was not followed.`) };
    page = await exchange(
      url,
      seconds,
      cookies,
      [307, 308].includes(page.status ?? 0) ? body : undefined,
    );
  }
  return { ...page, mishap: page.mishap ?? failureOf(page) };
}

function failureOf({ status = 200, output }: Page): Mishap | undefined {
  const [, kind, detail] = PHP_ERROR.exec(Buffer.from(output).toString()) ?? [];
  if (kind) return crash('PHP stopped', `${kind}: ${detail?.replace(/<\/?(b|br)\b[^>]*>/g, '')}`);
  return status >= 400 ? crash(`The server answered ${status}`, '') : undefined;
}

function exchange(
  url: URL,
  seconds: number,
  cookies: readonly string[],
  body?: string,
): Promise<Page> {
  const headers = {
    accept: 'text/html',
    ...(cookies.length > 0 && { cookie: cookies.join('; ') }),
    ...(body !== undefined && { 'content-type': 'application/x-www-form-urlencoded' }),
  };
  const send = url.protocol === 'https:' ? requestHttps : requestHttp;
  const request = send(url, { method: body === undefined ? 'GET' : 'POST', headers, agent: false });
  const chunks: Buffer[] = [];
  let size = 0;

  return new Promise((resolve) => {
    const cancel = timeLimit(seconds, () => finish({ mishap: hang(seconds) }));
    function finish(page: Omit<Page, 'output'>): void {
      cancel();
      resolve({ ...page, output: Buffer.concat(chunks) });
      request.destroy();
    }
    const fail = ({ code }: NodeJS.ErrnoException): void =>
      finish({
        mishap:
          code === 'ECONNRESET'
            ? crash('The connection broke before the page was finished', '')
            : lacking(`${url.origin} could not be reached (${code}).`),
      });
    request.on('error', fail).on('response', (response) => {
      response.on('data', (chunk: Buffer) => {
        chunks.push(chunk);
        size += chunk.length;
        if (size > OUTPUT_LIMIT) finish({ mishap: FLOOD });
      });
      const { statusCode: status = 200, headers: answered } = response;
      response.on('error', fail).on('end', () => finish({ status, headers: answered }));
    });
    request.end(body);
  });
}

/** For `--url`. A page that is not there may be the marker's mistake as well as the student's. */
export function servedWays(url: URL, { method, fillings }: Form, seconds: number): Way[] {
  return fillings.map((fill) => ({
    name: url.href,
    async play(pick: Sequence): Promise<Ran> {
      const page = await sendForm(url, method, fill(pick), seconds);
      const isAbsent = [401, 403, 404].includes(page.status ?? 0);
      return isAbsent
        ? { ...page, mishap: lacking(`The server answered ${page.status}. Check the address.`) }
        : page;
    },
  }));
}
