import type { Context } from 'hono';
import { Hono } from 'hono/tiny';
import { BUILT_WITHOUT } from '#build-facts';
import { wantsPage } from '../shared/http/accept.ts';
import type { App, HostContext, RequestContext } from '../shared/http/context.ts';
import { httpError } from '../shared/http/errors.ts';
import { frameableAt } from '../shared/http/headers.ts';
import { errorPageReply, problemReply } from '../shared/http/problem.ts';
import { emptyReply, type Reply, toResponse } from '../shared/http/reply.ts';
import type { Route, RouteGroup, SlowWork } from '../shared/http/route.ts';
import { listOf, quote } from '../shared/words.ts';
import { toAppError } from './failures.ts';
import type { OptionalProduct } from './without.ts';

declare module '../shared/http/context.ts' {
  interface HostContext {
    /** Set by `serve --without`. */
    readonly without?: OptionalProduct | undefined;
    /** The local server's way to answer a slow request on another thread. */
    readonly offload?: (work: SlowWork, context: RequestContext) => Promise<Response>;
  }
}

type Env = { Bindings: HostContext };

/** Loaded only when a page is wanted, so that a request for JSON never waits for it. */
const loadPages = (): Promise<typeof import('./render-page.tsx')> => import('./render-page.tsx');

/** Serves some routes, and adds HEAD, preflight, 404, 405 and one way of reporting errors. */
export function createApp(...groups: readonly RouteGroup[]): App {
  const routers = new Map<OptionalProduct | undefined, Hono<Env>>();
  return (request, host = {}) => {
    const without = leftOutBy(host);
    const router =
      routers.get(without) ?? createRouter(groups.filter(({ product }) => product !== without));
    routers.set(without, router);
    return router.fetch(request, host);
  };
}

export function leftOutBy(host: HostContext): OptionalProduct | undefined {
  return host.without ?? BUILT_WITHOUT;
}

function createRouter(groups: readonly RouteGroup[]): Hono<Env> {
  const routes = groups.flatMap((group) => group.routes);
  const hono = new Hono<Env>({ strict: false });
  for (const path of new Set(routes.map((route) => route.path))) {
    const choices = routes.filter((route) => route.path === path);
    hono.all(path, (matched) => respond(choices, contextOf(matched, path)));
  }
  // A catch-all route would match every request too, and send each down Hono's slower path.
  return hono.notFound((matched) => respond([], contextOf(matched, '*')));
}

function contextOf({ req, env: host }: Context<Env>, route: string): RequestContext {
  const url = new URL(req.url);
  return {
    request: req.raw,
    url,
    origin: host.publicOrigin ?? url.origin,
    route,
    param: (name) => req.param(name) ?? '',
    rest: route.endsWith('*') ? url.pathname.slice(route.length - 1) : '',
    host,
    renderPage: async (page) => (await loadPages()).renderPage(page, leftOutBy(host)),
  };
}

/** Answers with whichever of the routes that share a path takes the request's method. */
async function respond(choices: readonly Route[], context: RequestContext): Promise<Response> {
  const { request, host } = context;
  const method = request.method === 'HEAD' ? 'GET' : request.method;
  const route = choices.find((each) => each.method === method);
  try {
    if (!route) return toResponse(withoutRoute(choices, context));
    const { slow, handler } = route;
    if (slow && host.offload && (slow.when?.(request) ?? true))
      return await host.offload(slow, context);
    return await send(await handler(context), route, context);
  } catch (thrown) {
    const error = toAppError(thrown, context);
    if (!wantsPage(request)) return toResponse(problemReply(error));
    const page = (await loadPages()).errorPage(error, context.origin);
    return send(errorPageReply(request, error, page), { isFrameable: true }, context);
  }
}

async function send(
  reply: Reply,
  route: Pick<Route, 'cache' | 'isFrameable'>,
  context: RequestContext,
): Promise<Response> {
  const cache = reply.cache ?? route.cache;
  if (!reply.page) return toResponse({ ...reply, cache });
  const body = await context.renderPage(reply.page);
  const framing = route.isFrameable && frameableAt(context.url.origin, context.origin);
  return toResponse({ ...reply, body, cache, headers: { ...reply.headers, ...framing } });
}

/** Answers a preflight, or says that the path or the method is wrong. */
function withoutRoute(choices: readonly Route[], { request, url }: RequestContext): Reply {
  if (choices.length === 0) {
    const message = `There is nothing at ${quote(url.pathname)}. /api/openapi.json lists the routes.`;
    throw httpError('no-route', message);
  }
  const methods = choices.map((route) => route.method);
  const allow = [...methods, 'HEAD', 'OPTIONS'].join(', ');
  // Where there is nothing to GET, HEAD still says that the route is there.
  if (request.method !== 'OPTIONS' && request.method !== 'HEAD') {
    const message = `${quote(request.method)} does not work here. Use ${listOf(methods, 'or')}.`;
    throw httpError('wrong-method', message, { headers: { allow } });
  }
  return emptyReply({
    allow,
    'access-control-allow-methods': allow,
    'access-control-allow-headers': request.headers.get('access-control-request-headers') ?? '*',
    'access-control-max-age': '86400',
  });
}
