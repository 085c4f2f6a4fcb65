import { globSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { zipFunction } from '@netlify/zip-it-and-ship-it';
import { at } from '../src/util/lists.ts';

/** Bundles a built function as Netlify does, and gives its file. */
export async function bundle(name: string, folder: string): Promise<string> {
  const includedFiles = ['node_modules/@expo-google-fonts/inter/600SemiBold/*.ttf'];
  const config = { preview: { includedFiles, includedFilesBasePath: process.cwd() } };
  await zipFunction(resolve(`build/functions/${name}.js`), folder, {
    archiveFormat: 'none',
    config,
  });
  return at(globSync(join(folder, name, '**', `${name}.mjs`)), 0);
}
