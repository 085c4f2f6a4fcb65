import { type BuildOptions, build } from 'esbuild';

/** A native module cannot be inlined. */
const NATIVE = ['@resvg/resvg-js'];

const FOR_NODE: BuildOptions = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  external: NATIVE,
};

/**
 * Netlify's bundler leaves packages as files to find and load, which slows a cold start.
 * So each function goes to it as one file, with only the code that it uses.
 */
export async function buildFunctions(): Promise<void> {
  await build({
    ...FOR_NODE,
    entryPoints: ['netlify/functions/*.ts'],
    outdir: 'build/functions',
    target: 'node22',
  });
}

/** The `same-deal` command, which also runs on Node 20. */
export async function buildCommand(): Promise<void> {
  await build({
    ...FOR_NODE,
    entryPoints: ['src/cli/main.ts'],
    outdir: 'build/cli',
    splitting: true,
    target: 'node20',
    // The Blobs server brings native modules of its own.
    external: [...NATIVE, '@netlify/blobs'],
  });
}
