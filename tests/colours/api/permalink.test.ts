import { describe, expect, test } from 'vitest';
import { call, json, ORIGIN, post } from '../../support/api.ts';
import { fc, seeds } from '../../support/arbitraries.ts';
import { fixture } from '../../support/fixtures.ts';
import { repeats } from '../../support/suite.ts';

const HELLO = '/g/1/RBR-BRB/tricks/s-hello/1a64797d';
const text = async (response) => (await response).text();

// Released links must open for good. Add to this file; never change or remove a row.
test.each(fixture('permalinks.json'))(
  'the frozen link $path opens its game',
  async ({ path, game }) => {
    expect(await json(call(`${path}.json`))).toMatchObject({ ...game, permalink: ORIGIN + path });
    const { user, computer, scoring, seed, deck } = game;
    const request = { user, computer, scoring, ...(seed === null ? { deck } : { seed }) };
    expect((await json(post('/api/play', request))).permalink).toBe(ORIGIN + path);
  },
);

test('any seed can be drawn', async () => {
  const markup = fc.constantFrom(...']><&"\'-?![;#\uFFFE', ']]>', '<!--');
  const awkward = fc.string({ unit: markup, minLength: 1 });
  await fc.assert(
    fc.asyncProperty(fc.oneof(seeds, awkward), async (seed) => {
      const { permalink } = await json(post('/api/play', { user: 'RBR', seed }));
      expect((await call(`${permalink}.png`)).status).toBe(200);
    }),
    { numRuns: repeats(8, 30) },
  );
});

describe('a permalink', () => {
  test('gives what /api/play gave, by ending or by Accept', async () => {
    const played = await text(post('/api/play', 'user=RBR&seed=hello'));
    expect(await text(call(`${HELLO}.json`))).toBe(played);
    expect(await text(call(HELLO, { headers: { accept: 'application/json' } }))).toBe(played);
    expect(await text(call(`${HELLO}.txt`))).toBe(JSON.parse(played).transcript);
  });

  test('gives a crawler a whole page, with its transcript and preview tags', async () => {
    const page = await text(call(HELLO, { headers: { accept: '*/*' } }));
    expect(page).toContain(`<pre class="transcript">${await text(call(`${HELLO}.txt`))}</pre>`);
    expect(page).toContain(`<meta property="og:image" content="${ORIGIN}${HELLO}.png"/>`);
    expect(page).toContain('<meta name="twitter:card" content="summary_large_image"/>');
  });

  test.each(['/', '?fbclid=abc', '/?user=BBB&x=%E9'])('is unchanged by %s', async (extra) => {
    expect(await text(call(HELLO + extra))).toBe(await text(call(HELLO)));
  });

  test('is cached on the CDN, whatever its query, and checked again by browsers', async () => {
    expect(Object.fromEntries((await call(HELLO)).headers)).toMatchObject({
      'netlify-cdn-cache-control': expect.stringContaining('durable'),
      'netlify-vary': 'query=dealt',
      vary: 'Accept',
      'cache-control': expect.stringContaining('must-revalidate'),
    });
  });

  test.each([
    HELLO.slice(0, -1),
    HELLO.replace('hello', 'hallo'),
    `${HELLO.slice(0, -2)}.png`,
    '/g/1',
    '/g',
  ])('damaged as %s gets a 404 that says so', async (path) => {
    for (const accept of ['text/html', '*/*']) {
      const response = await call(path, { headers: { accept } });
      expect(response.status).toBe(404);
      expect(await response.text()).toContain('cut short or mistyped');
    }
  });

  test.each(['</script><b>"x"', '🃏'.repeat(128), 'a\uFFFFb &amp; ]]>'])(
    'draws a picture for the seed %s',
    async (seed) => {
      const { permalink } = await json(post('/api/play', { user: 'RBRBB', seed }));
      const png = Buffer.from(await (await call(`${permalink}.png`)).arrayBuffer());
      expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
        'PNG',
        1200,
        630,
      ]);
      expect(png.length).toBeLessThan(300_000);
    },
  );
});

test.each(['.', ',', ')', '%20', ').', '/!', '%E2%80%9D', '_', '%0A'])(
  'a link followed by %s opens its game, in every form',
  async (marks) => {
    for (const ending of ['', '.json', '.txt']) {
      expect(await text(call(HELLO + ending + marks))).toBe(await text(call(HELLO + ending)));
    }
    expect((await call(`${HELLO}.png${marks}`)).headers.get('location')).toBe(
      `${ORIGIN}${HELLO}.png`,
    );
    expect((await call(HELLO.slice(0, -1) + marks)).status).toBe(404);
  },
);

test.each([
  [HELLO, 'Accept'],
  ['/api/play?user=RBR&seed=1', 'Accept'],
  ['/api/play?user=RBR&seed=1&format=text', null],
  [`${HELLO}.json`, null],
  [`${HELLO}.png`, null],
  ['/api/odds?user=RBR', null],
  ['/api/openapi.json', null],
])('%s varies on %s', async (path, vary) => {
  expect((await call(path)).headers.get('vary')).toBe(vary);
});
