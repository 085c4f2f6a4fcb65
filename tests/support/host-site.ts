import { once } from 'node:events';
import { createServer } from 'node:http';
import { beforeAll } from 'vitest';

/** Somebody else's site. It gives the address, under a host name, of a page with any HTML. */
export function useHostSite(name) {
  const site = createServer((request, response) =>
    response
      .setHeader('content-type', 'text/html; charset=utf-8')
      .end(new URL(request.url, 'http://x').searchParams.get('html')),
  );
  beforeAll(async () => {
    await once(site.listen(0, '127.0.0.1'), 'listening');
    return () => void site.close();
  });
  return (html) => `http://${name}:${site.address().port}/?${new URLSearchParams({ html })}`;
}
