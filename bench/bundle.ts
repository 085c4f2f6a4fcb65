import { globSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { zipFunction } from '@netlify/zip-it-and-ship-it';
import { at } from '../src/shared/lists.ts';

/** Bundles a built function as Netlify does, and gives its file. */
export async function bundle(name: string, folder: string): Promise<string> {
  const including = (
    files: string,
  ): { includedFiles: string[]; includedFilesBasePath: string } => ({
    includedFiles: [files],
    includedFilesBasePath: process.cwd(),
  });
  // As in netlify.toml.
  const config = {
    colours: { ...including('build/function-parts/colours/*.mjs'), nodeBundler: 'none' },
    preview: including('node_modules/@expo-google-fonts/inter/600SemiBold/*.ttf'),
  } as const;
  await zipFunction(resolve(`build/functions/${name}.mjs`), folder, {
    archiveFormat: 'none',
    config,
  });
  return at(globSync(join(folder, name, '**', `${name}.mjs`)), 0);
}
