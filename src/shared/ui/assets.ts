import { globSync } from 'node:fs';
import { basename } from 'node:path';

/** URLs by name. A script is any `NAME.client.ts(x)` under src, and a sheet any `NAME.sheet.css`. */
export interface Assets {
  readonly sheets: Readonly<Record<string, string>>;
  /** For each script: its URL, then those of the modules that it imports at once. */
  readonly scripts: Readonly<Record<string, readonly string[]>>;
}

function findSources(pattern: string): [name: string, url: string][] {
  const found = globSync(`src/**/${pattern}`).map((path): [string, string] => [
    basename(path).replace(/\..*/, ''),
    `/${path.replaceAll('\\', '/')}`,
  ]);
  const twin = found.find(([name], index) => found.findIndex(([it]) => it === name) < index);
  if (twin) throw new Error(`${twin[1]} has the name of another file. Rename one of them.`);
  return found;
}

/**
 * The source files, which the dev server compiles on request. Everywhere else `#assets` is the
 * module of hashed URLs that the build writes; see `imports` in package.json.
 */
export const assets: Assets = {
  sheets: Object.fromEntries(findSources('*.sheet.css')),
  scripts: Object.fromEntries(findSources('*.client.{ts,tsx}').map(([name, url]) => [name, [url]])),
};
