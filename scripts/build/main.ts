import { rm } from 'node:fs/promises';
import { build as buildPages } from 'astro';
import { buildBrowser, buildPublic } from './browser.ts';
import { buildCommand, buildFunctions } from './server.ts';

await rm('build', { recursive: true, force: true });
// The browser's files come first: the pages, the functions and the command all name their URLs.
await buildBrowser();
await buildPublic();
await Promise.all([buildFunctions(), buildCommand()]);
await buildPages({ publicDir: 'build/public', logLevel: 'warn' });
