import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const pages = new Map(
  globSync('**/*.html', { cwd: 'dist' }).map((file) => [
    `/${file.replaceAll('\\', '/').replace(/(index)?\.html$/, '')}`,
    readFileSync(`dist/${file}`, 'utf8'),
  ]),
);

test('every link to a part of a page has that part to land on', () => {
  const links = [...pages].flatMap(([from, html]) =>
    Array.from(html.matchAll(/<a [^>]*href="(\/[\w/-]*)?#([\w-]+)"/g), ([, path = from, id]) => ({
      from,
      path,
      id,
    })),
  );
  expect(links).toContainEqual({
    from: '/docs/cheat-api',
    path: '/cheat/instructions',
    id: 'house-rules',
  });
  expect(links.filter(({ path, id }) => !pages.get(path)?.includes(`id="${id}"`))).toEqual([]);
});

test('no link is relative, as one left over from Markdown would be', () => {
  const links = [...pages.values()].flatMap(
    (html) => html.match(/(?<=<a [^>]*href=")[^"]*/g) ?? [],
  );
  expect(links).toContain('/docs/expert#how-good-the-advice-is');
  expect(links.filter((href) => !/^(\/|#|https?:)/.test(href))).toEqual([]);
});
