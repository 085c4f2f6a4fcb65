import { globSync } from 'node:fs';
import { basename } from 'node:path';
import type { BuildOptions } from 'esbuild';
import { bundle } from './licences.ts';

const FOR_NODE: BuildOptions = {
  format: 'esm',
  platform: 'node',
  splitting: true,
  // Otherwise each `\p` pattern becomes a `new RegExp`, which is built at load even if unused.
  supported: { 'regexp-unicode-property-escapes': true },
  // These load native code or files of their own, so they cannot be inlined.
  external: ['@resvg/resvg-js', 'libsql', 'piscina', 'pg-native'],
  // `pg` is CommonJS, and asks for Node's own modules with `require`.
  banner: {
    js: "var require = process.getBuiltinModule('module').createRequire(import.meta.url);",
  },
};

/**
 * Netlify's bundler leaves packages as files to find and load, which slows a cold start. So each
 * function goes to it inlined, with only the code that it uses.
 */
export async function buildFunctions(): Promise<void> {
  await Promise.all(
    globSync('netlify/functions/*.ts').map((entry) =>
      bundle({
        ...FOR_NODE,
        entryPoints: [entry],
        outdir: 'build/functions',
        outExtension: { '.js': '.mjs' },
        // Netlify takes every file beside a function for another function.
        chunkNames: `../function-parts/${basename(entry, '.ts')}/[name]-[hash]`,
        target: 'node22',
        // A game's cold start is mostly parsing. The other functions keep their stacks readable.
        minify: basename(entry) === 'colours.ts',
        sourcemap: 'external',
        sourcesContent: false,
      }),
    ),
  );
}

/** The `same-deal` command, which also runs on Node 20, and beside it the code of its threads. */
export async function buildCommand(): Promise<void> {
  await bundle({
    ...FOR_NODE,
    entryPoints: [
      'src/app/cli/main.ts',
      'src/app/server/function-thread.ts',
      'src/shared/store/sqlite-thread.ts',
    ],
    entryNames: '[name]',
    outdir: 'build/cli',
    target: 'node20',
  });
  // A sandbox shows this one file, and none of the command's others.
  await bundle({
    ...FOR_NODE,
    splitting: false,
    entryPoints: ['src/marking/runner/driver/driver.ts'],
    outfile: 'build/cli/driver.mjs',
    target: 'node20',
  });
}
