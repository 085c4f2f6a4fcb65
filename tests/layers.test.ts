import { globSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const PRODUCTS = ['shared', 'cards', 'colours', 'lesson', 'marking', 'cheat'];

/** What each folder may import, besides itself. */
const ALLOWED = {
  shared: [],
  cards: ['shared'],
  colours: ['shared', 'cards'],
  cheat: ['shared', 'cards'],
  lesson: ['shared', 'cards', 'colours'],
  marking: ['shared', 'cards', 'colours'],
  app: [...PRODUCTS, 'netlify'],
  pages: [...PRODUCTS, 'app'],
  netlify: [...PRODUCTS, 'app'],
};

/** What may touch the outside world. Everything else in a product is its rules. */
const EDGE = /^(src\/app|netlify)\/|\/(api|cli|http|pages|runner|store|threads|ui)\/|\/fresh\.ts$/;

const { imports: aliases } = JSON.parse(readFileSync('package.json', 'utf8'));
const sources = new Map(
  globSync('{src,netlify}/**/*.{ts,tsx,astro,css}').map((path) => [
    path.replaceAll('\\', '/'),
    readFileSync(path, 'utf8'),
  ]),
);

const folderOf = (path) => path.replace(/^src\//, '').split('/')[0];

/** The source files that a file imports, by a relative path or by an alias such as `#assets`. */
function importsOf(path, source = sources.get(path)) {
  return Array.from(
    source.matchAll(/(?:from|import|module)\s*\(?['"]([.#][^'"]+)['"]/g),
    ([, name]) =>
      name in aliases ? posix.join(aliases[name].types) : posix.join(posix.dirname(path), name),
  ).filter((target) => sources.has(target));
}

/** Each import that breaks a rule, in words. */
function breaking(isBroken) {
  return [...sources.keys()].flatMap((path) =>
    importsOf(path)
      .filter((target) => isBroken(path, target))
      .map((target) => `${path} imports ${target}`),
  );
}

function reachableFrom(entries) {
  const reached = new Set(entries);
  for (const path of reached) for (const target of importsOf(path)) reached.add(target);
  return [...reached];
}

test('imports are found in scripts, styles and aliases', () => {
  const source = `import { a } from '../cheat/rules.ts'; import('#assets'); @import "./ui/card-face.css";`;
  expect(importsOf('src/cards/card.ts', source)).toEqual([
    'src/cheat/rules.ts',
    'src/shared/ui/assets.ts',
    'src/cards/ui/card-face.css',
  ]);
});

test('imports point one way', () => {
  const allowed = (path) => [folderOf(path), ...ALLOWED[folderOf(path)]];
  expect(breaking((path, target) => !allowed(path).includes(folderOf(target)))).toEqual([]);
});

test('the rules import only other rules', () => {
  expect(breaking((path, target) => !EDGE.test(path) && EDGE.test(target))).toEqual([]);
});

test('the rules use no I/O, clock or ambient randomness', () => {
  const ambient = /'node:|Math\.random|\bDate\b|\bcrypto\.|\bfetch\(|\bprocess\.|\bconsole\./;
  const impure = [...sources].filter(([path, source]) => !EDGE.test(path) && ambient.test(source));
  expect(impure.map(([path]) => path)).toEqual([]);
});

test('only the command can reach the runner of students’ programs', () => {
  const reachesRunner = (entries) =>
    reachableFrom(entries).some((path) => path.includes('/runner/'));
  const served = [...sources.keys()].filter((path) => /^netlify|\/(api|pages|server)\//.test(path));
  expect(reachesRunner(served)).toBe(false);
  expect(reachesRunner(['src/app/cli/main.ts'])).toBe(true);
});
