import { Hono } from 'hono/tiny';
import { listOf, quote } from '../../util/words.ts';
import type { App, HostContext, Methods, RequestContext, Routes } from './context.ts';
import { ANY_ORIGIN, SECURITY_HEADERS } from './headers.ts';
import { problemReply, Refusal, refuse, toRefusal, unexpected } from './refusal.tsx';

/** Gives a table of routes HEAD, preflight, 404, 405 and one way of refusing. */
export function createApp(routes: Routes): App {
  const hono = new Hono<{ Bindings: HostContext }>({ strict: false });
  for (const [route, methods] of [...Object.entries(routes), ['*', undefined] as const]) {
    hono.all(route, async ({ req, env: host }) => {
      const url = new URL(req.url);
      const origin = host.publicOrigin ?? url.origin;
      const context = { request: req.raw, url, origin, route, id: req.param('id') ?? '', host };
      try {
        return await dispatch(methods, context);
      } catch (error) {
        return refuse(context, toRefusal(error) ?? unexpected(error, context));
      }
    });
  }
  hono.notFound(({ req }) => problemReply(noRoute(new URL(req.url))));
  return (request, host = {}) => hono.fetch(request, host);
}

function dispatch(
  methods: Methods | undefined,
  context: RequestContext,
): Response | Promise<Response> {
  if (!methods) throw noRoute(context.url);
  const { method } = context.request;
  const handler = methods[method === 'HEAD' ? 'GET' : method];
  if (handler) return handler(context);

  const allowed = Object.keys(methods);
  const allow = [...allowed, ...(methods['GET'] ? ['HEAD'] : []), 'OPTIONS'].join(', ');
  if (method === 'OPTIONS') return preflight(context.request, allow);
  throw new Refusal(405, `${quote(method)} does not work here. Use ${listOf(allowed, 'or')}.`, {
    headers: { allow },
  });
}

function noRoute({ pathname }: URL): Refusal {
  return new Refusal(
    404,
    `There is nothing at ${quote(pathname)}. /api/openapi.json lists the routes.`,
  );
}

function preflight(request: Request, allow: string): Response {
  const headers = {
    ...SECURITY_HEADERS,
    ...ANY_ORIGIN,
    allow,
    'access-control-allow-methods': allow,
    'access-control-allow-headers': request.headers.get('access-control-request-headers') ?? '*',
    'access-control-max-age': '86400',
  };
  return new Response(null, { status: 204, headers });
}
