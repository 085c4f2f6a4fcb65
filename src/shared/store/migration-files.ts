import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('../../../migrations/', import.meta.url);

/** In order. The build writes them out as `#migrations`, so that a bundle needs no files beside it. */
export const MIGRATIONS: readonly { readonly name: string; readonly script: string }[] =
  readdirSync(FOLDER)
    .filter((file) => file.endsWith('.sql'))
    .sort()
    .map((file) => ({
      name: file.replace(/\.sql$/, ''),
      script: readFileSync(new URL(file, FOLDER), 'utf8'),
    }));
