import { expect, test } from 'vitest';
import { call, ORIGIN, post } from '../../support/api.ts';
import { fixture } from '../../support/fixtures.ts';

const [hello] = fixture('permalinks.json');
const BROWSER = { accept: 'text/html' };
const OUR_PAGE = { ...BROWSER, referer: `${ORIGIN}/` };

const locationOf = async (...request) => (await post(...request)).headers.get('location');

test.each([
  ['', 'random'],
  ['&opponent=best', 'best'],
  ['&opponent=best&computer=BBB', 'named'],
])('a deal from our page with "%s" is marked %s, and a program’s is not', async (more, picked) => {
  for (const path of ['/api/play', '/ten']) {
    const form = `user=RBR&seed=hello${more}`;
    const bare = await locationOf(path, form, BROWSER);
    expect(bare).not.toContain('?');
    expect(await locationOf(path, form, OUR_PAGE)).toBe(`${bare}?dealt=${picked}`);
  }
});

test('a transcript’s own computer counts as set, and a note keeps its fragment', async () => {
  const deck = await (await call(`${hello.path}.txt`)).text();
  expect(await locationOf('/api/play', { deck }, OUR_PAGE)).toMatch(/\?dealt=named$/);
  expect(await locationOf('/api/play', { deck, user: 'RRR' }, OUR_PAGE)).toMatch(
    /\?dealt=random#other-picks$/,
  );
});

test.each([
  [OUR_PAGE, true],
  [{ ...BROWSER, 'sec-fetch-dest': 'iframe' }, true],
  [BROWSER, false],
  [{ ...BROWSER, referer: 'https://chat.test/deal.test' }, false],
])(
  'with %j, whether a marked link is the visitor’s own is %s, and no CDN keeps it',
  async (headers, isOwn) => {
    const response = await call(`${hello.path}?dealt=best`, { headers });
    const html = await response.text();
    expect([html.includes('Play again'), html.includes('Play it yourself')]).toEqual([
      isOwn,
      !isOwn,
    ]);
    expect(html).toContain(`value="${ORIGIN}${hello.path}"`);
    expect(response.headers.has('netlify-cdn-cache-control')).toBe(false);
    expect(response.headers.get('cache-control')).toContain('private');
  },
);
