import { readdirSync, readFileSync } from 'node:fs';
import type { Catalogue } from './words.ts';

const FOLDER = new URL('.', import.meta.url);

/** Each JSON file here, by its language's code. The build writes them out as `#catalogues`. */
export const CATALOGUES: Readonly<Record<string, Catalogue>> = Object.fromEntries(
  readdirSync(FOLDER)
    .filter((file) => file.endsWith('.json'))
    .sort()
    .map((file) => [
      file.replace(/\.json$/, ''),
      JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8')),
    ]),
);
