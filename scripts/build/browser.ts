import { cp, writeFile } from 'node:fs/promises';
import type { Metafile } from 'esbuild';
import { FRAMEABLE_PAGES, formatRewrites } from '../../src/colours/api/static-pages.ts';
import { hexDigest } from '../../src/shared/digest.ts';
import { formatHeaderRules } from '../../src/shared/http/headers.ts';
import { assets as sources } from '../../src/shared/ui/assets.ts';
import { bundle } from './licences.ts';
import { SITE_ORIGIN } from './site-origin.ts';
import { buildStylesheet } from './styles.ts';
import { SCRIPT_TARGETS } from './targets.ts';

/** Astro copies this folder into the site. */
const PUBLIC = 'build/public';

/**
 * A page and its worker share their files. Any other script is bundled alone: split between all the
 * pages, one page's code came in 30 files and weighed a fifth more.
 */
const TOGETHER = ['cheat-solo', 'cheat-engine'];

/** Bundles the stylesheets and scripts, and writes their hashed URLs to the module behind `#assets`. */
export async function buildBrowser(): Promise<void> {
  const alone = Object.keys(sources.scripts).filter((name) => !TOGETHER.includes(name));
  const groups = [TOGETHER, ...alone.map((name) => [name])];
  const scripts = (await Promise.all(groups.map(writeScripts))).flat();
  const sheets = await Promise.all(
    Object.entries(sources.sheets).map(async ([name, source]) => [
      name,
      await writeStylesheet(name, source),
    ]),
  );
  const assets = { sheets: Object.fromEntries(sheets), scripts: Object.fromEntries(scripts) };
  await writeFile('build/assets.js', `export const assets = ${JSON.stringify(assets)};\n`);
}

async function writeScripts(names: readonly string[]): Promise<[name: string, urls: string[]][]> {
  const sourceOf = (name: string): string => sources.scripts[name]?.[0] ?? '';
  const metafile = await bundle({
    entryPoints: Object.fromEntries(names.map((name) => [name, `.${sourceOf(name)}`])),
    outdir: `${PUBLIC}/assets`,
    entryNames: '[name]-[hash]',
    splitting: true,
    minify: true,
    format: 'esm',
    target: SCRIPT_TARGETS,
    // Every target has `\p`. What esbuild asks of them is the very latest Unicode.
    supported: { 'regexp-unicode-property-escapes': true },
    // Left alone, a pattern that a target lacks would be kept, and fail there as the page runs.
    logOverride: { 'unsupported-regexp': 'error' },
  });
  return names.map((name) => [name, urlsOf(sourceOf(name), metafile)]);
}

async function writeStylesheet(name: string, source: string): Promise<string> {
  const css = buildStylesheet(`.${source}`);
  const url = `/assets/${name}-${hexDigest(css, 8)}.css`;
  await writeFile(PUBLIC + url, css);
  return url;
}

/** An entry's own URL, then those of everything that it imports before it runs. */
function urlsOf(source: string, { outputs }: Metafile): string[] {
  const files = new Set(
    Object.keys(outputs).filter((file) => `/${outputs[file]?.entryPoint}` === source),
  );
  for (const file of files) {
    for (const { path, kind } of outputs[file]?.imports ?? []) {
      if (kind === 'import-statement') files.add(path);
    }
  }
  return [...files].map((file) => file.slice(PUBLIC.length));
}

export async function buildPublic(): Promise<void> {
  await cp('public', PUBLIC, { recursive: true });
  await writeFile(`${PUBLIC}/_redirects`, formatRewrites());
  await writeFile(`${PUBLIC}/_headers`, formatHeaderRules(SITE_ORIGIN, FRAMEABLE_PAGES));
}
