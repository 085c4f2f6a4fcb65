import { globSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { normalize } from 'node:path';
import { type BuildOptions, build } from 'esbuild';

const FOR_NODE: BuildOptions = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  // Otherwise each `\p` pattern becomes a `new RegExp`, which is built at load even if unused.
  supported: { 'regexp-unicode-property-escapes': true },
  // These load native code or files of their own, so they cannot be inlined.
  external: ['@resvg/resvg-js', 'libsql', 'piscina', 'pg-native'],
  // `pg` is CommonJS, and asks for Node's own modules with `require`.
  banner: {
    js: "var require = process.getBuiltinModule('module').createRequire(import.meta.url);",
  },
};

const HOT = 'netlify/functions/colours.ts';

const AS_FUNCTION: BuildOptions = {
  ...FOR_NODE,
  outdir: 'build/functions',
  // Netlify takes every file beside a function for another function.
  chunkNames: '../function-parts/[name]-[hash]',
  splitting: true,
  target: 'node22',
};

/**
 * Netlify's bundler leaves packages as files to find and load, which slows a cold start. So each
 * function goes to it inlined, with only the code that it uses.
 */
export async function buildFunctions(): Promise<void> {
  const others = globSync('netlify/functions/*.ts').filter((entry) => entry !== normalize(HOT));
  await Promise.all([
    buildHotFunction(),
    ...others.map((entry) => build({ ...AS_FUNCTION, entryPoints: [entry] })),
  ]);
}

/**
 * That bundler also joins a function's own files into one, all parsed at the start. So the colour
 * game's parts are made a package, and the pages and the reader stay unread until they are needed.
 */
async function buildHotFunction(): Promise<void> {
  await build({
    ...AS_FUNCTION,
    entryPoints: [HOT],
    chunkNames: '../node_modules/colours-parts/[name]-[hash]',
    // With every part importing these, all that a game needs lands in one file and not in six.
    inject: ['src/api/colours/routes.ts', 'src/api/http/app.ts'],
    minify: true,
    sourcemap: 'external',
  });
  const entry = 'build/functions/colours.js';
  await writeFile(entry, (await readFile(entry, 'utf8')).replaceAll('"../node_modules/', '"'));
  await writeFile('build/node_modules/colours-parts/package.json', '{ "type": "module" }\n');
}

/** The `same-deal` command, which also runs on Node 20, and beside it the code of its threads. */
export async function buildCommand(): Promise<void> {
  await build({
    ...FOR_NODE,
    entryPoints: ['src/cli/main.ts', 'src/server/function-thread.ts', 'src/store/sqlite-thread.ts'],
    entryNames: '[name]',
    outdir: 'build/cli',
    splitting: true,
    target: 'node20',
  });
}
