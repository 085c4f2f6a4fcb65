import type { Context } from 'hono';
import { Hono } from 'hono/tiny';
import { BUILT_WITHOUT } from '#build-facts';
import type { AppError } from '../shared/app-error.ts';
import { wantsPage } from '../shared/http/accept.ts';
import type { App, Handler, HostContext, RequestContext } from '../shared/http/context.ts';
import { httpError } from '../shared/http/errors.ts';
import { ANY_ORIGIN, SECURITY_HEADERS } from '../shared/http/headers.ts';
import { problemReply } from '../shared/http/problem.ts';
import type { Route } from '../shared/http/route.ts';
import { listOf, quote } from '../shared/words.ts';
import { toAppError } from './failures.ts';
import { isCheats, unlinkCheat } from './without.ts';

type Env = { Bindings: HostContext };
type HonoHandler = (matched: Context<Env>) => Promise<Response>;

/** Serves some routes, and adds HEAD, preflight, 404, 405 and one way of refusing. */
export function createApp(routes: readonly Route[]): App {
  const answering =
    (choices: readonly Route[], path: string): HonoHandler =>
    ({ req, env }) => {
      const context = contextOf(req.raw, env, path, (name) => req.param(name) ?? '');
      return answer((it) => dispatch(choices, it), context);
    };

  const hono = new Hono<Env>({ strict: false });
  for (const path of new Set(routes.map((route) => route.path))) {
    const choices = routes.filter((route) => route.path === path);
    hono.all(path, answering(choices, path));
  }
  // A catch-all route would match every request too, and send each down Hono's slower path.
  hono.notFound(answering([], '*'));
  return (request, host = {}) => hono.fetch(request, host);
}

/** Gives every request to one handler, and refuses as any other app does. */
export function appOf(handler: Handler): App {
  return (request, host = {}) => answer(handler, contextOf(request, host, '*'));
}

async function answer(handler: Handler, context: RequestContext): Promise<Response> {
  let response: Response;
  try {
    response = await handler(context);
  } catch (error) {
    response = await refuse(context, toAppError(error, context));
  }
  return lacksCheat(context) ? unlinked(response) : response;
}

function lacksCheat({ host }: RequestContext): boolean {
  return (host.without ?? BUILT_WITHOUT) === 'cheat';
}

export function isServed({ path }: Route, context: RequestContext): boolean {
  return !(lacksCheat(context) && isCheats(path));
}

async function unlinked(response: Response): Promise<Response> {
  const { status, headers } = response;
  if (!headers.get('content-type')?.startsWith('text/html')) return response;
  return new Response(unlinkCheat(await response.text()), { status, headers });
}

function contextOf(
  request: Request,
  host: HostContext,
  route: string,
  param: RequestContext['param'] = () => '',
): RequestContext {
  const url = new URL(request.url);
  const rest = route.endsWith('*') ? url.pathname.slice(route.length - 1) : '';
  return { request, url, origin: host.publicOrigin ?? url.origin, route, param, rest, host };
}

/** Picks among the routes that share a path. */
function dispatch(
  choices: readonly Route[],
  context: RequestContext,
): Response | Promise<Response> {
  if (!choices.some((each) => isServed(each, context))) throw noRoute(context.url);
  const { method } = context.request;
  const route = choices.find((each) => each.method === (method === 'HEAD' ? 'GET' : method));
  if (route) return route.handler(context);

  const allowed = choices.map((each) => each.method);
  const allow = [...allowed, 'HEAD', 'OPTIONS'].join(', ');
  // Where there is nothing to GET, HEAD still says that the route is there.
  if (method === 'OPTIONS' || method === 'HEAD') return preflight(context.request, allow);
  throw httpError(
    'wrong-method',
    `${quote(method)} does not work here. Use ${listOf(allowed, 'or')}.`,
    {
      headers: { allow },
    },
  );
}

/** A browser gets a page, whose code is loaded only then. Any other client gets a problem document. */
async function refuse(context: RequestContext, refusal: AppError): Promise<Response> {
  if (!wantsPage(context.request)) return problemReply(refusal);
  return (await import('./render-page.tsx')).refusalPage(context, refusal);
}

function noRoute({ pathname }: URL): AppError {
  return httpError(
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
