import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { PACK } from '../../../src/cards/card.ts';
import { serveForTest, useServer } from '../../support/server.ts';
import { newHome, scratchFolder } from '../../support/storage.ts';

const server = useServer('--trust-proxy', '1');
const folder = scratchFolder();
const GAME = 'user=RBR&seed=hello';

async function post(address, body, headers) {
  const [reply] = await once(request(address, { method: 'POST', headers }).end(body), 'response');
  const { date: _, ...rest } = reply.headers;
  return { status: reply.statusCode, headers: rest, body: await text(reply) };
}

/** The reply to a post, which must be the function's own. Any query sends a request to the function. */
async function agreedReply({ origin }, body, headers = {}) {
  const reply = await post(`${origin}/api/play`, body, headers);
  expect(reply).toEqual(await post(`${origin}/api/play?seed=`, body, headers));
  return reply;
}

test.each([
  ['a form', GAME, {}, 200],
  ['JSON', '{"user":"red black red","seed":"é ♥"}', { 'content-type': 'application/json' }, 200],
  ['a seed that gets a note', 'user=RBR&seed=a%C2%A0b', {}, 200],
  ['a transcript, by its field', `${GAME}&format=text`, {}, 200],
  ['a transcript, by Accept', GAME, { accept: 'text/plain' }, 200],
  ['a page', GAME, { accept: 'text/html' }, 303],
  ['a pack', `${GAME}&deck=${PACK.join(',')}`, {}, 200],
  ['an unknown field', `${GAME}&sead=1`, {}, 400],
  ['broken JSON', '{"user":', {}, 400],
  ['an empty body', '', {}, 400],
  ['a host in capitals, with its default port', GAME, { host: 'Cards.TEST:80' }, 200],
  ['a host that is no host', GAME, { host: 'a b' }, 400],
  ['a proxy', GAME, { 'x-forwarded-proto': 'https', 'x-forwarded-host': 'cards.test' }, 200],
])('%s gets the function’s status, headers and bytes', async (_, body, headers, status) => {
  expect((await agreedReply(server, body, headers)).status).toBe(status);
});

test('a public URL is in the permalink', async () => {
  const site = await serveForTest(await newHome(folder), '--public-url', 'https://school.test');
  expect((await agreedReply(site, GAME)).body).toContain('"permalink":"https://school.test/g/');
});
