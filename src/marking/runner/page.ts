import { type IncomingHttpHeaders, request as requestHttp } from 'node:http';
import { request as requestHttps } from 'node:https';
import type { PageRequest, ProgramTurn } from './driver/protocol.ts';
import { OUTPUT_LIMIT, timeLimit } from './limits.ts';

// Requests one page from a web server, as a browser would.

interface HttpReply {
  readonly page: ProgramTurn;
  readonly headers?: IncomingHttpHeaders;
}

const MOST_REDIRECTS = 5;

/** Follows redirects, with their cookies, but never to another server than the one that was named. */
export async function openPage(
  origin: string,
  { path, body, cookies: held = [] }: PageRequest,
  seconds: number,
): Promise<ProgramTurn> {
  let [url, posted] = [new URL(origin + path), body];
  const cookies = [...held];
  for (let count = 0; ; count++) {
    const { page, headers } = await sendRequest(url, seconds, cookies, posted);
    const { location, 'set-cookie': given = [] } = headers ?? {};
    cookies.unshift(...given.map((cookie) => cookie.replace(/;.*/, '')));
    const next = location && count < MOST_REDIRECTS && URL.parse(location, url.href);
    if (!next) return { ...page, cookies };
    if (next.origin !== origin)
      return {
        ...page,
        state: 'unavailable',
        errors: `It redirects to ${next.origin}, which was not followed.`,
      };
    [url, posted] = [next, [307, 308].includes(page.status ?? 0) ? posted : undefined];
  }
}

function sendRequest(
  url: URL,
  seconds: number,
  cookies: readonly string[],
  body?: string,
): Promise<HttpReply> {
  const headers = {
    accept: 'text/html',
    ...(cookies.length > 0 && { cookie: cookies.join('; ') }),
    ...(body !== undefined && { 'content-type': 'application/x-www-form-urlencoded' }),
  };
  const send = url.protocol === 'https:' ? requestHttps : requestHttp;
  const request = send(url, { method: body === undefined ? 'GET' : 'POST', headers, agent: false });
  let output = '';

  return new Promise((resolve) => {
    const cancel = timeLimit(seconds, () => finish({ state: 'hang' }));
    function finish(page: Omit<ProgramTurn, 'output'>, answered: IncomingHttpHeaders = {}): void {
      cancel();
      resolve({ page: { ...page, output }, headers: answered });
      request.destroy();
    }
    const fail = ({ code }: NodeJS.ErrnoException): void =>
      finish({ state: 'unavailable', errors: `${url.origin} gave no whole page (${code}).` });
    request.on('error', fail).on('response', (response) => {
      response.setEncoding('latin1').on('data', (chunk: string) => {
        output += chunk;
        if (output.length > OUTPUT_LIMIT) finish({ state: 'flood' });
      });
      const status = response.statusCode ?? 200;
      response
        .on('error', fail)
        .on('end', () => finish({ state: 'ended', status }, response.headers));
    });
    request.end(body);
  });
}
