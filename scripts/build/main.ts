import { rm } from 'node:fs/promises';
import { build as buildPages } from 'astro';
import { BUILT_WITHOUT } from '../../src/app/build-facts.ts';
import { buildBrowser, buildPublic } from './browser.ts';
import { buildConstants } from './constants.ts';
import { buildLibrary } from './library.ts';
import { licencePlugin } from './licences.ts';
import { buildCommand, buildFunctions } from './server.ts';
import { leaveOutCheat } from './without.ts';

await rm('build', { recursive: true, force: true });
await buildConstants();
// The browser's files come next: the pages, the functions and the command all name their URLs.
await buildBrowser();
await buildPublic();
await Promise.all([buildFunctions(), buildCommand(), buildLibrary()]);
await buildPages({
  publicDir: 'build/public',
  logLevel: 'warn',
  vite: { plugins: [licencePlugin] },
});
if (BUILT_WITHOUT) leaveOutCheat('dist');
