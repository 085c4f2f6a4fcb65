import type { IncomingMessage } from 'node:http';

export interface Client {
  /** The address that limits are counted against. */
  readonly ip: string;
  /** The origin that the client asked for, if a trusted proxy reports it. */
  readonly origin: string | undefined;
}

const FORWARDED = ['x-forwarded-for', 'x-forwarded-proto', 'x-forwarded-host'];
const HINT =
  'A request came with X-Forwarded headers, which were ignored. If a proxy stands in front, serve with --trust-proxy 1, or everyone shares its address and links may point behind it.';

/** Reads who is asking. Of each header, only what the trusted `proxies` added is believed. */
export function clientReader(proxies: number): (incoming: IncomingMessage) => Client {
  let hasHinted = false;
  return ({ headers, socket }) => {
    const said = FORWARDED.map((name) => headers[name]);
    if (proxies === 0 && !hasHinted && said.some(Boolean)) {
      hasHinted = true;
      console.error(HINT);
    }
    const [address, scheme, host] = proxies > 0 ? said.map((it) => nthLast(it, proxies)) : [];
    return {
      ip: address || socket.remoteAddress || '',
      origin: scheme || host ? originOf(scheme || 'http', host || headers.host) : undefined,
    };
  };
}

/** A proxy may set a header and not add to it, so a short list gives its first. */
function nthLast(header: string | string[] | undefined, n: number): string | undefined {
  return header?.toString().split(',').slice(-n)[0]?.trim();
}

function originOf(scheme: string, host = ''): string | undefined {
  const url = `${scheme}://${host}`;
  return /^https?$/i.test(scheme) && URL.canParse(url) ? new URL(url).origin : undefined;
}
