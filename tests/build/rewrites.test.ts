import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const namesIn = (text) =>
  text
    .match(/\w+(?==)/g)
    .sort()
    .join();
const rules = readFileSync('dist/_redirects', 'utf8').trim().split('\n').map(namesIn);

// The emulator lets other fields through, where Netlify's docs ask for the very same set.
test.each([
  ['seed=monday', true],
  ['seed=monday&fbclid=x', true],
  ['utm_source=a&utm_medium=b&utm_campaign=c&user=RBR&seed=1', true],
  ['fbclid=x', false],
])('whether a rule names exactly the fields of /?%s is %s', (query, isRewritten) => {
  expect(rules.includes(namesIn(query))).toBe(isRewritten);
});
