import { expect, test } from 'vitest';
import { call, json, ORIGIN } from '../../support/api.ts';

const PATH = '/g/1/RBR-BRB/tricks/s-hello/1a64797d';
const oembed = (url, more = '') => json(call(`/api/oembed?url=${encodeURIComponent(url)}${more}`));

test('a game’s page leads to its oEmbed reply, whose HTML is one frame of the compact view', async () => {
  const page = await (await call(PATH, { headers: { accept: 'text/html' } })).text();
  const [, address] = /<link rel="alternate" type="application\/json\+oembed" href="([^"]+)"/.exec(
    page,
  );
  const reply = await json(call(address.replace('&amp;', '&')));
  expect(reply).toMatchObject({
    version: '1.0',
    type: 'rich',
    thumbnail_url: `${ORIGIN}${PATH}.png`,
  });
  const [, source] = /^<iframe src="([^"]+)"[^<>]*><\/iframe>$/.exec(reply.html);
  expect(source).toBe(`${ORIGIN}/embed${PATH}#card=0`);
  expect(await oembed(source)).toEqual(reply);
});

test('it keeps within the size asked for, keeps a paused card, and ignores a consumer’s own fields', async () => {
  const reply = await oembed(`${ORIGIN}${PATH}#card=17`, '&maxwidth=400&maxheight=9000&dnt=1');
  expect(reply).toMatchObject({
    width: 400,
    height: 460,
    html: expect.stringMatching(/#card=17".*width="400"/),
  });
  expect(reply).not.toHaveProperty('thumbnail_url');
});

test.each([
  `https://other.test${PATH}`,
  `https://deal.test@other.test${PATH}`,
  ORIGIN + PATH.slice(0, -1),
  `${ORIGIN}/cheat`,
  'hello',
])('%s is not ours to embed', async (url) => {
  expect(await oembed(url)).toMatchObject({ status: 404, code: 'no-embed' });
});

test.each([
  ['&format=xml', 501],
  ['&maxwidth=wide', 400],
])('%s gets %i', async (more, status) => {
  expect(await oembed(ORIGIN + PATH, more)).toMatchObject({ status });
});
