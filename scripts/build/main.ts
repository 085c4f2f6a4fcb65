import { cp, rm } from 'node:fs/promises';
import { build as buildPages } from 'astro';
import { buildBrowser, buildPublic } from './browser.ts';
import { buildConstants } from './constants.ts';
import { buildLibrary } from './library.ts';
import { licencePlugin } from './licences.ts';
import { prepareNetlifyDatabase } from './netlify-database.ts';
import { buildCommand, buildFunctions } from './server.ts';
import { bundleServiceWorker, writeServiceWorker } from './service-worker.ts';

await rm('build', { recursive: true, force: true });
await buildConstants();
// The browser's files come next: the pages, the functions and the command all name their URLs.
await buildBrowser();
await buildPublic();
await Promise.all([buildFunctions(), buildCommand(), buildLibrary(), bundleServiceWorker()]);
const pages = { publicDir: 'build/public', logLevel: 'warn' } as const;
await buildPages({ ...pages, vite: { plugins: [licencePlugin] } });
writeServiceWorker('dist');
await prepareNetlifyDatabase('.', process.env);

// `same-deal serve --without cheat` serves a second site. Netlify has no use for it.
if (!process.env['NETLIFY']) {
  process.env['WITHOUT'] = 'cheat';
  await buildPages({ ...pages, outDir: 'build/without-cheat' });
  await cp('dist/licences.txt', 'build/without-cheat/licences.txt');
}
