import { getRequestListener } from '@hono/node-server';
import type { ViteUserConfig } from 'astro';
import type { App } from '../src/api/http/context.ts';
import { dataDirFrom, startLocalBlobs } from '../src/server/local-blobs.ts';

type Plugin = NonNullable<ViteUserConfig['plugins']>[number];
interface ServerModule {
  functionFor(path: string): App | undefined;
}

const RELOADER = '<script type="module" src="/@vite/client"></script>';

/** Runs the functions inside `astro dev`, from source, so that a change shows at once. */
export function devFunctions(): Plugin {
  return {
    name: 'same-deal-functions',
    apply: 'serve',
    config: (_, { mode }) =>
      mode === 'development' ? { resolve: { alias: { '#assets': '/src/ui/site/assets.ts' } } } : {},
    async configureServer(vite): Promise<void> {
      if (!vite.httpServer) return;
      const blobs = await startLocalBlobs(dataDirFrom(undefined));
      vite.httpServer.once('close', blobs.close);
      vite.watcher.on(
        'change',
        (file) => /\.tsx?$/.test(file) && vite.ws.send({ type: 'full-reload' }),
      );
      vite.middlewares.use((incoming, outgoing, next) => {
        vite
          .ssrLoadModule('/src/server/server.ts')
          .then((module) => {
            const app = (module as ServerModule).functionFor(incoming.url?.split('?')[0] ?? '/');
            if (!app) return next();
            return getRequestListener(async (request) => withReloader(await app(request)))(
              incoming,
              outgoing,
            );
          })
          .catch(next);
      });
    },
  };
}

/** Vite's client reloads the page, and needs more than our security policy allows. */
async function withReloader(response: Response): Promise<Response> {
  if (!response.headers.get('content-type')?.startsWith('text/html')) return response;
  const html = (await response.text()).replace('</head>', `${RELOADER}</head>`);
  return new Response(html, {
    status: response.status,
    headers: { 'content-type': 'text/html; charset=utf-8' },
  });
}
