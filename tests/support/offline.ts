import { once } from 'node:events';
import {
  cpSync,
  globSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { expect, onTestFinished } from 'vitest';
import { writeServiceWorker } from '../../scripts/build/service-worker.ts';
import { freePort } from '../../scripts/postgres.ts';
import { functionFor } from '../../src/app/server/functions.ts';
import { staticSite } from '../../src/app/server/static-site.ts';
import { serveForTest } from './server.ts';
import { newHome } from './storage.ts';

/** One address, at which a test can start and stop servers. */
export async function siteForTest(folder) {
  const [port, home] = [await freePort(), await newHome(folder)];
  let running: { stop(signal: string): Promise<unknown> } | undefined;
  const site = {
    origin: `http://localhost:${port}`,
    async stop() {
      await running?.stop('SIGKILL');
      running = undefined;
    },
    async start({ command, args = [] } = {}) {
      await site.stop();
      running = await serveForTest({ ...home, command }, '--port', String(port), ...args);
    },
    /** Puts a plain HTTP handler in the server's place. */
    async standIn(handler) {
      await site.stop();
      const server = createServer(handler).listen(port, '127.0.0.1');
      const stop = () => new Promise((done) => server.close(done).closeAllConnections());
      onTestFinished(stop);
      running = { stop };
      await once(server, 'listening');
    },
  };
  await site.start();
  return site;
}

/** The pages and functions as a plain Netlify deploy has them. `serve` always has a database. */
export function withoutDatabase() {
  const pages = staticSite('dist');
  const handle = (request) => (functionFor(new URL(request.url).pathname) ?? pages)(request, {});
  return getRequestListener(handle, { overrideGlobalObjects: false });
}

/** Waits until a service worker has the page. It takes a page only once it has all its files. */
export const installed = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);

/**
 * Copies the build as another release, and gives its command. Every asset has a new name, so the old
 * ones are gone from its server, and every script sets `globalThis.release` to `name`.
 */
export function copyRelease(folder, name) {
  const root = mkdtempSync(join(folder, 'release-'));
  for (const part of ['dist', 'build/cli', 'package.json'])
    cpSync(part, join(root, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');

  const assets = readdirSync('dist/assets');
  const anyAsset = new RegExp(assets.join('|'), 'g');
  for (const file of globSync(join(root, '{dist,build}/**/*.{html,js}'))) {
    const mark = /assets.*\.js$/.test(file) ? `globalThis.release='${name}';` : '';
    writeFileSync(file, readFileSync(file, 'utf8').replace(anyAsset, `${name}-$&`) + mark);
  }
  for (const asset of assets)
    renameSync(join(root, 'dist/assets', asset), join(root, 'dist/assets', `${name}-${asset}`));
  writeServiceWorker(join(root, 'dist'));
  return join(root, 'build/cli/main.js');
}

/** Brings a page back to the front, and waits until the site's new release has taken it over. */
export async function comeBack(page) {
  await page.evaluate(async () => {
    const { serviceWorker } = navigator;
    const changed = new Promise((done) => serviceWorker.addEventListener('controllerchange', done));
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    await changed;
  });
}
