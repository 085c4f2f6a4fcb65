import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import { WORKER_PATH } from '../../cheat/ui/offline/release.ts';
import { FORM_FIELDS, FORM_PATH, FRAMEABLE_PAGES } from '../../colours/api/static-pages.ts';
import type { App } from '../../shared/http/context.ts';
import { httpError } from '../../shared/http/errors.ts';
import {
  FOLDER_HEADERS,
  frameableAt,
  type HeaderSet,
  REVALIDATE,
  SECURITY_HEADERS,
} from '../../shared/http/headers.ts';
import { problemReply } from '../../shared/http/problem.ts';
import { toResponse } from '../../shared/http/reply.ts';
import { LOCAL_ORIGIN } from '../../shared/origin.ts';
import { functionFor } from './functions.ts';

const NOT_FOUND = '/404.html';

/** Serves Astro's output as Netlify would. It is read once, so no request ever names a file on disk. */
export function staticSite(directory: string): App {
  const files = readFiles(directory);

  return (request, host) => {
    const url = new URL(request.url);
    const isRewritten =
      url.pathname === '/' && FORM_FIELDS.some((name) => url.searchParams.has(name));
    const app = isRewritten && functionFor(FORM_PATH);
    if (app) return app(request, host);

    const path = url.pathname.replace(/\/$/, '');
    const name =
      [path, `${path}.html`, `${path}/index.html`].find((it) => files.has(it)) ?? NOT_FOUND;
    if (name !== NOT_FOUND && request.method !== 'GET' && request.method !== 'HEAD') {
      const detail = 'This is a page, so use GET. Games are played at /api/play.';
      return toResponse(
        problemReply(httpError('wrong-method', detail, { headers: { allow: 'GET, HEAD' } })),
      );
    }
    const file = files.get(name) ?? Buffer.of();
    const headers = headersFor(path || '/', name, [url.origin, host?.publicOrigin ?? url.origin]);
    const body = namesOrigin(name)
      ? rewriteOrigin(file.toString(), url.origin, host?.publicOrigin)
      : file;
    return new Response(body, { status: name === NOT_FOUND ? 404 : 200, headers });
  };
}

/** The service worker names it so that browsers fetch its pages again when the origin changes. */
function namesOrigin(file: string): boolean {
  return file.endsWith('.html') || file === WORKER_PATH;
}

function headersFor(path: string, file: string, origins: readonly string[]): HeaderSet {
  return {
    ...SECURITY_HEADERS,
    ...(isFrameable(path) && frameableAt(...origins)),
    ...REVALIDATE,
    ...FOLDER_HEADERS[file.slice(0, file.indexOf('/', 1) + 1)],
    'content-type': getMimeType(file) ?? 'application/octet-stream',
  };
}

function isFrameable(path: string): boolean {
  return FRAMEABLE_PAGES.some((each) =>
    each.endsWith('*') ? path.startsWith(each.slice(0, -1)) : path === each,
  );
}

function readFiles(directory: string): Map<string, Buffer<ArrayBuffer>> {
  const paths = readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !['_headers', '_redirects'].includes(entry.name))
    .map((entry) => join(entry.parentPath, entry.name));
  const address = (path: string): string => `/${relative(directory, path).replaceAll('\\', '/')}`;
  return new Map(paths.map((path) => [address(path), readFileSync(path)]));
}

/** Puts this server's origin into a page's preview tags and examples. */
function rewriteOrigin(html: string, origin: string, publicOrigin: string | undefined): string {
  // A host name may hold quotes and ampersands.
  const home = (publicOrigin ?? origin).replace(
    /[^\w.:/[\]-]/g,
    (mark) => `&#${mark.charCodeAt(0)};`,
  );
  const meta = publicOrigin ? `<meta name="public-origin" content="${home}">` : '';
  return html.replaceAll(LOCAL_ORIGIN, home).replace('</head>', `${meta}</head>`);
}
