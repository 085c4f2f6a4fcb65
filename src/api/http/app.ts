import type { Context } from 'hono';
import { Hono } from 'hono/tiny';
import { listOf, quote } from '../../util/words.ts';
import { wantsPage } from './accept.ts';
import type { App, HostContext, RequestContext } from './context.ts';
import { ANY_ORIGIN, SECURITY_HEADERS } from './headers.ts';
import { problemReply, Refusal, toRefusal, unexpected } from './refusal.ts';
import type { Route } from './route.ts';

type Env = { Bindings: HostContext };
/** Turns errors that only some routes can meet into refusals. */
type Explain = (error: unknown, context: RequestContext) => unknown;

/** Serves some routes, and adds HEAD, preflight, 404, 405 and one way of refusing. */
export function createApp(routes: readonly Route[], explain: Explain = (error) => error): App {
  async function answer(choices: readonly Route[], context: RequestContext): Promise<Response> {
    try {
      return await dispatch(choices, context);
    } catch (error) {
      return refuse(context, toRefusal(explain(error, context)) ?? unexpected(error, context));
    }
  }

  const hono = new Hono<Env>({ strict: false });
  for (const path of new Set(routes.map((route) => route.path))) {
    const choices = routes.filter((route) => route.path === path);
    hono.all(path, (matched) => answer(choices, contextOf(matched, path)));
  }
  // A catch-all route would match every request too, and send each down Hono's slower path.
  hono.notFound((matched) => answer([], contextOf(matched, '*')));
  return (request, host = {}) => hono.fetch(request, host);
}

function contextOf({ req, env: host }: Context<Env>, route: string): RequestContext {
  const url = new URL(req.raw.url);
  return {
    request: req.raw,
    url,
    origin: host.publicOrigin ?? url.origin,
    route,
    param: (name) => req.param(name) ?? '',
    rest: route.endsWith('*') ? url.pathname.slice(route.length - 1) : '',
    host,
  };
}

/** Picks among the routes that share a path. */
function dispatch(
  choices: readonly Route[],
  context: RequestContext,
): Response | Promise<Response> {
  if (choices.length === 0) throw noRoute(context.url);
  const { method } = context.request;
  const route = choices.find((each) => each.method === (method === 'HEAD' ? 'GET' : method));
  if (route) return route.handler(context);

  const allowed = choices.map((each) => each.method);
  const allow = [...allowed, 'HEAD', 'OPTIONS'].join(', ');
  // Where there is nothing to GET, HEAD still says that the route is there.
  if (method === 'OPTIONS' || method === 'HEAD') return preflight(context.request, allow);
  throw new Refusal(
    'wrong-method',
    `${quote(method)} does not work here. Use ${listOf(allowed, 'or')}.`,
    {
      headers: { allow },
    },
  );
}

/** A browser gets a page, whose code is loaded only then. Any other client gets a problem document. */
async function refuse(context: RequestContext, refusal: Refusal): Promise<Response> {
  if (!wantsPage(context.request)) return problemReply(refusal);
  return (await import('./page-reply.tsx')).refusalPage(context, refusal);
}

function noRoute({ pathname }: URL): Refusal {
  return new Refusal(
    'no-route',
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
