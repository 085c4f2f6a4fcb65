import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { buildStylesheet } from '../../scripts/build/styles.ts';
import { scratchFolder } from '../support/storage.ts';

const file = join(scratchFolder(), 'try.css');
const eslint = new ESLint();

async function lint(css) {
  const [{ messages }] = await eslint.lintText(css, { filePath: 'src/try.css' });
  return messages.filter(({ severity }) => severity === 2).map(({ message }) => message);
}

test.each([
  ['a:has(b) { color: red }', 'has'],
  ['a { grid-template-columns: subgrid }', 'subgrid'],
  ['a { field-sizing: content }', 'field-sizing'],
  ['a { width: round(var(--a), 1px) }', 'round'],
  ['a { b:popover-open { color: red } }', 'popover-open'],
  ['a { height: 1cap }', 'cap'],
  ['@media (scripting: none) { a { color: red } }', 'scripting'],
  ['@starting-style { a { color: red } }', 'starting-style'],
])('%s is too new for the oldest browsers, and fails the lint', async (css, feature) => {
  expect(await lint(css)).toEqual([expect.stringContaining(feature)]);
});

test('what the build rewrites passes the lint', async () => {
  expect(await lint('a { &:hover { color: light-dark(red, blue) } }')).toEqual([]);
});

test('a misspelt selector fails the build', () => {
  writeFileSync(file, 'a:hovver { color: red }');
  expect(() => buildStylesheet(file)).toThrow('hovver');
});

test('the site’s themes and nesting are lowered', () => {
  const [site] = globSync('dist/assets/site-*.css').map((path) => readFileSync(path, 'utf8'));
  expect(site).toContain('prefers-color-scheme:dark');
  expect(site).not.toMatch(/light-dark\(|&/);
});
