import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildStylesheet } from '../../scripts/build/styles.ts';
import { scratchFolder } from '../support/storage.ts';

const file = join(scratchFolder(), 'try.css');

function build(css) {
  writeFileSync(file, css);
  return buildStylesheet(file);
}

test.each([
  ['a:has(b) { color: red }', 'selectors.has is not in firefox 115'],
  ['a::after { content: "x" / "" }', 'content.alt_text'],
  ['a { grid-template-columns: subgrid }', 'subgrid is not in chrome 111'],
  ['a { field-sizing: content }', 'field-sizing'],
  ['a { width: round(var(--a), 1px) }', 'types.round'],
  ['@media (scripting: none) { a { color: red } }', 'media.scripting'],
  ['@starting-style { a { color: red } }', 'starting-style'],
])('%s cannot be lowered, and fails the build', (css, fault) => {
  expect(() => build(css)).toThrow(fault);
});

test('the site’s themes and nesting are lowered', () => {
  const [site] = globSync('dist/assets/site-*.css').map((path) => readFileSync(path, 'utf8'));
  expect(site).toContain('prefers-color-scheme:dark');
  expect(site).not.toMatch(/light-dark\(|&/);
});
