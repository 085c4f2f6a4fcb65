import type { ProblemDocument } from '../http/problem.ts';
import type { Problem } from './problem.tsx';

export type ApiResult<T> =
  | { readonly ok: true; readonly value: T; readonly status: number }
  | { readonly ok: false; readonly problem: Problem };

export const TIMEOUT_MS = 10_000;

export interface FetchOptions {
  readonly method?: 'DELETE';
  readonly token?: string | undefined;
  readonly timeout?: number;
  /** Takes the place of the timeout. */
  readonly signal?: AbortSignal;
}

export const DELETE: FetchOptions = { method: 'DELETE' };

/** Pages send a token in our own header, because a proxy may want `Authorization` for a password. */
export function tokenHeader(token: string | undefined): Record<string, string> {
  return token ? { 'same-deal-token': token } : {};
}

/** Calls our API: by default a POST if there is a body, or else a GET. It never throws. A 204 has the value `{}`. */
export async function fetchJson<T>(
  path: string,
  body?: object,
  { method, token, timeout = TIMEOUT_MS, ...sending }: FetchOptions = {},
): Promise<ApiResult<T>> {
  const signal = sending.signal ?? AbortSignal.timeout(timeout);
  const post = body ? { method: 'POST', body: JSON.stringify(body) } : method && { method };
  const headers = {
    accept: 'application/json',
    ...tokenHeader(token),
    ...(body && { 'content-type': 'application/json' }),
  };
  try {
    const response = await fetch(new URL(path, location.href), {
      ...post,
      headers,
      signal,
    });
    const value = response.status === 204 ? {} : parseObject(await response.text());
    const { ok, status } = response;
    return ok && value
      ? { ok, value: value as T, status }
      : { ok: false, problem: problemOf(status, value) };
  } catch {
    const message = signal.aborted
      ? 'The server took too long to answer.'
      : 'The server cannot be reached. Check your connection.';
    return { ok: false, problem: { message, canRetry: true } };
  }
}

function parseObject(text: string): object | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A refusal with no code comes from a proxy, a host's own limit or a Wi-Fi login, and may pass. */
function problemOf(status: number, sent: Partial<ProblemDocument> = {}): Problem {
  const { code, field, detail = '', pageMessage: message = detail } = sent;
  if (!code) return { message: wordStatus(status), status, canRetry: true };
  return { message, code, field, status, canRetry: status === 429 || status >= 500 };
}

function wordStatus(status: number): string {
  if (status === 401) return 'This site wants its password. Reload the page to give it.';
  if (status === 429) return 'Too many requests came from your network. Wait a minute.';
  return status >= 500
    ? 'The server is having trouble just now.'
    : 'The server’s answer could not be read.';
}
