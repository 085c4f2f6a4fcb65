import { Hono } from 'hono/tiny';
import { listOf, quote } from '../../util/words.ts';
import type { App, HostContext, Methods, RequestContext, Routes } from './context.ts';
import { ANY_ORIGIN, SECURITY_HEADERS } from './headers.ts';
import { Refusal, refuse, toRefusal, unexpected } from './refusal.tsx';

/** Gives a table of routes HEAD, preflight, 404, 405 and one way of refusing. */
export function createApp(routes: Routes): App {
  const hono = new Hono<{ Bindings: HostContext }>({ strict: false });
  for (const [route, methods] of Object.entries(routes)) {
    hono.all(route, ({ req, env }) =>
      answer(methods, contextOf(req.raw, env, route, req.param('id'))),
    );
  }
  // A catch-all route would match every request too, and send each down Hono's slower path.
  hono.notFound(({ req, env }) => answer(undefined, contextOf(req.raw, env, '*')));
  return (request, host = {}) => hono.fetch(request, host);
}

function contextOf(request: Request, host: HostContext, route: string, id = ''): RequestContext {
  const url = new URL(request.url);
  return { request, url, origin: host.publicOrigin ?? url.origin, route, id, host };
}

async function answer(methods: Methods | undefined, context: RequestContext): Promise<Response> {
  try {
    return await dispatch(methods, context);
  } catch (error) {
    return refuse(context, toRefusal(error) ?? unexpected(error, context));
  }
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
  const allow = [...allowed, 'HEAD', 'OPTIONS'].join(', ');
  // Where there is nothing to GET, HEAD still says that the route is there.
  if (method === 'OPTIONS' || method === 'HEAD') return preflight(context.request, allow);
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
