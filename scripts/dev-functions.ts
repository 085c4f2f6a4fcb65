import { getRequestListener } from '@hono/node-server';
import type { ViteUserConfig } from 'astro';
import type { Storage } from '../src/shared/store/storage.ts';

type Plugin = NonNullable<ViteUserConfig['plugins']>[number];
type ServerModule = typeof import('../src/app/server/functions.ts');
type StorageModule = typeof import('../src/app/storage/local.ts');

const RELOADER = '<script type="module" src="/@vite/client"></script>';

/** Runs the functions inside `astro dev`, from source, so that a change shows at once. */
export function devFunctions(): Plugin {
  return {
    name: 'same-deal-functions',
    apply: 'serve',
    config: (_, { mode }) =>
      mode === 'development'
        ? { resolve: { alias: { '#assets': '/src/shared/ui/assets.ts' } } }
        : {},
    async configureServer(vite): Promise<void> {
      if (!vite.httpServer) return;
      let storage: Promise<Storage> | undefined;
      const openStorage = async (): Promise<Storage> => {
        const local = (await vite.ssrLoadModule('/src/app/storage/local.ts')) as StorageModule;
        return local.openLocalStorage(local.localOptions(undefined));
      };
      vite.httpServer.once('close', async () => (await storage)?.close());
      vite.watcher.on(
        'change',
        (file) => /\.tsx?$/.test(file) && vite.ws.send({ type: 'full-reload' }),
      );
      vite.middlewares.use((incoming, outgoing, next) => {
        vite
          .ssrLoadModule('/src/app/server/functions.ts')
          .then((module) => {
            const app = (module as ServerModule).functionFor(incoming.url?.split('?')[0] ?? '/');
            if (!app) return next();
            storage ??= openStorage();
            return getRequestListener(async (request) =>
              withReloader(await app(request, { storage: await storage })),
            )(incoming, outgoing);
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
