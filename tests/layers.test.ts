import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** Folders that may touch the outside world. Everything else in a product is its rules. */
const IMPURE = /^src\/(app|pages)\/|\/(api|cli|http|pages|runner|store|threads|ui)\/|\/fresh\.ts$/;

const sources = globSync('{src,netlify}/**/*.{ts,tsx,astro}').map((path) => [
  path.replaceAll('\\', '/'),
  readFileSync(path, 'utf8'),
]);

test('the rules use no I/O, clock or ambient randomness', () => {
  const ambient = /'node:|Math\.random|\bDate\b|\bcrypto\.|\bfetch\(|\bprocess\.|\bconsole\./;
  const impure = sources.filter(([path, source]) => !IMPURE.test(path) && ambient.test(source));
  expect(impure.map(([path]) => path)).toEqual([]);
});
