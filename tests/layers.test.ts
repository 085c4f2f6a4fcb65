import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PURE = ['util', 'refusals', 'cards', 'colours', 'cheat', 'classes'];

/** What each folder may import, besides itself. */
const ALLOWED = {
  util: [],
  refusals: [],
  cards: ['util'],
  colours: ['util', 'cards'],
  cheat: ['util', 'cards'],
  classes: ['util', 'cards', 'colours'],
  threads: [],
  store: [...PURE, 'threads'],
  ui: PURE,
  browser: [...PURE, 'ui'],
  api: [...PURE, 'store', 'ui'],
  pages: [...PURE, 'ui', 'api', 'docs'],
  netlify: ['api'],
  library: ['util', 'cards', 'colours', 'api'],
  server: ['util', 'threads', 'store', 'api', 'netlify'],
  runner: ['util', 'cards', 'colours'],
  cli: [...PURE, 'store', 'ui', 'api', 'server', 'runner'],
};

const layerOf = (path) => path.replace(/^src[\\/]/, '').split(/[\\/]/)[0];
const sources = globSync('{src,netlify}/**/*.{ts,tsx,astro}').map((path) => [
  path,
  readFileSync(path, 'utf8'),
]);

function wrongImports(path, source) {
  const layer = layerOf(path);
  return Array.from(source.matchAll(/(?:from|import)\s*\(?'(\.[^']+)'/g), ([, target]) =>
    join(dirname(path), target),
  )
    .filter((target) => ![layer, ...ALLOWED[layer]].includes(layerOf(target)))
    .map((target) => `${path} imports ${target}`);
}

test('imports point one way', () => {
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.flatMap(([path, source]) => wrongImports(path, source))).toEqual([]);
  expect(wrongImports('src/cards/card.ts', "import { a } from '../ui/a.ts';")).toHaveLength(1);
});

test('the rules use no I/O, clock or ambient randomness', () => {
  const ambient = /'node:|Math\.random|\bDate\b|\bcrypto\.|\bfetch\(|\bprocess\.|\bconsole\./;
  const impure = sources.filter(
    ([path, source]) => PURE.includes(layerOf(path)) && ambient.test(source),
  );
  expect(impure.map(([path]) => path)).toEqual([]);
});
