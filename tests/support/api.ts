import { expect } from 'vitest';
import { functionFor } from '../../src/app/server/functions.ts';
import { SECURITY_HEADERS } from '../../src/shared/http/headers.ts';

export const ORIGIN = 'https://deal.test';

/** Nothing inline, and nothing from any origin but the one that a frameable page may name. */
export const POLICY =
  /^default-src ('self'(?: https?:\/\/[\w.:-]+){0,2}); img-src \1 blob:; object-src 'none'; base-uri 'none'; form-action \1($|[;,])/;

/** The headers of every reply, whether or not it may be framed. */
export const SECURED = {
  ...SECURITY_HEADERS,
  'content-security-policy': expect.stringMatching(POLICY),
};

/** What the host passes with each request. */
export const host = {};

/** Sends a real Request to the function that Netlify would route it to. */
export async function call(address, init = {}) {
  const url = new URL(address, ORIGIN);
  return functionFor(url.pathname)(new Request(url, init), host);
}

/** Text and bytes go as a form, FormData as multipart, and anything else as JSON. */
export function posting(body, headers = {}) {
  if (body instanceof FormData) return { method: 'POST', body, headers };
  const isRaw = typeof body === 'string' || body instanceof Uint8Array;
  const type = isRaw ? 'application/x-www-form-urlencoded' : 'application/json';
  return {
    method: 'POST',
    body: isRaw ? body : JSON.stringify(body),
    headers: { 'content-type': type, ...headers },
  };
}

export const post = (address, body, headers) => call(address, posting(body, headers));

export const json = async (response) => (await response).json();
