import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { OFFLINE_PAGES, type Release, WORKER_PATH } from '../../src/cheat/ui/offline/release.ts';
import { hexDigest } from '../../src/shared/digest.ts';
import { bundle } from './licences.ts';
import { SITE_ORIGIN } from './site-origin.ts';
import { SCRIPT_TARGETS } from './targets.ts';

const BUNDLE = 'build/service-worker.js';

/** This comes before the pages, whose build lists the licences of all that has been bundled. */
export async function bundleServiceWorker(): Promise<void> {
  await bundle({
    entryPoints: ['src/cheat/ui/offline/worker/service-worker.ts'],
    outfile: BUNDLE,
    minify: true,
    target: SCRIPT_TARGETS,
  });
}

/** Writes the service worker into a finished site, with the list of what its offline pages load. */
export function writeServiceWorker(site: string): void {
  const read = (url: string): string => readFileSync(site + url, 'utf8');
  const pages = OFFLINE_PAGES.map((path) => read(`${path}.html`));
  const files = ['/favicon.svg', ...assetsNamedIn(pages, site)];
  // A kept page keeps its headers too.
  const id = hexDigest([...pages, ...files.map(read), read('/_headers')].join(), 16);
  const release: Release = { id, origin: SITE_ORIGIN, files };
  const code = readFileSync(BUNDLE, 'utf8');
  writeFileSync(site + WORKER_PATH, `const RELEASE = ${JSON.stringify(release)};\n${code}`);
}

/** Follows hashed names from file to file, which finds lazy chunks and Web Workers alike. */
function assetsNamedIn(pages: readonly string[], site: string): string[] {
  const names = readdirSync(`${site}/assets`);
  const namedIn = (text: string): string[] => names.filter((name) => text.includes(name));
  const found = new Set(pages.flatMap(namedIn));
  for (const name of found) {
    for (const next of namedIn(readFileSync(`${site}/assets/${name}`, 'utf8'))) found.add(next);
  }
  return [...found].sort().map((name) => `/assets/${name}`);
}
