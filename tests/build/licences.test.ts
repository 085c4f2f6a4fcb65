import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const notices = readFileSync('dist/licences.txt', 'utf8').split(/\n=+\n\n(?=\S+ .*\(.+\)\n)/);
const noticeOf = (name) => notices.find((notice) => notice.startsWith(`${name} `));

test('every package that the command or the library inlines has its notice', () => {
  // esbuild heads each inlined file with its path.
  const inlined = globSync('build/{cli,library}/*.js').flatMap(
    (file) =>
      readFileSync(file, 'utf8').match(
        /(?<=^\/\/ .*node_modules\/)(?!.*node_modules)(@[^/]+\/)?[^/]+/gm,
      ) ?? [],
  );
  expect(new Set(inlined).size).toBeGreaterThan(40);
  expect([...new Set(inlined)].filter((name) => !noticeOf(name))).toEqual([]);
});

test.each([
  ['same-deal', 'MIT License'],
  ['uqr', 'Permission is hereby granted'],
  ['@netlify/functions', 'Permission is hereby granted'],
  ['workbox-precaching', 'Permission is hereby granted'],
  ['pgpass', 'Permission is hereby granted'],
  ['entities', 'Redistribution and use'],
  ['The Inter', 'SIL OPEN FONT LICENSE'],
])('the notice of %s has its terms', (name, terms) => {
  expect(noticeOf(name)).toContain(terms);
});
