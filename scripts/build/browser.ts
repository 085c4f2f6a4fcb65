import { cp, writeFile } from 'node:fs/promises';
import { build, type Metafile } from 'esbuild';
import { FOLDER_HEADERS, SECURITY_HEADERS } from '../../src/api/http/headers.ts';
import { assets as sources } from '../../src/ui/site/assets.ts';

/** Astro copies this folder into the site. */
const PUBLIC = 'build/public';

/** Bundles the stylesheet and scripts, and writes their hashed URLs to the module behind `#assets`. */
export async function buildBrowser(): Promise<void> {
  const entries = [sources.stylesheet, ...Object.values(sources.scripts).flat()];
  const { metafile } = await build({
    entryPoints: entries.map((url) => `.${url}`),
    outdir: `${PUBLIC}/assets`,
    entryNames: '[name]-[hash]',
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
    format: 'esm',
    target: ['chrome111', 'firefox115', 'safari16.4'],
  });
  const scripts = Object.entries(sources.scripts).map(([name, [url = '']]) => [
    name,
    urlsOf(url, metafile),
  ]);
  const assets = {
    stylesheet: urlsOf(sources.stylesheet, metafile)[0],
    scripts: Object.fromEntries(scripts),
  };
  await writeFile('build/assets.js', `export const assets = ${JSON.stringify(assets)};\n`);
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
  const rules = Object.entries({ '/': SECURITY_HEADERS, ...FOLDER_HEADERS }).flatMap(
    ([folder, headers]) => [
      `${folder}*`,
      ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`),
    ],
  );
  await writeFile(`${PUBLIC}/_headers`, `${rules.join('\n')}\n`);
}
