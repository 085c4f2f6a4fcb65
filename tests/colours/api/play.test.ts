import { describe, expect, test, vi } from 'vitest';
import { call, json, ORIGIN, post } from '../../support/api.ts';
import { fc } from '../../support/arbitraries.ts';
import { fixture, fixtureText } from '../../support/fixtures.ts';
import { repeats } from '../../support/suite.ts';

const play = (body, headers) => post('/api/play', body, headers);
const HELLO = 'user=RBR&seed=hello';
const example = fixtureText('worked-example.txt');
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

function multipart(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return form;
}

test.each(fixture('games.json'))('plays the reference game: $why', async (expected) => {
  const game = await json(play(expected.request));
  expect({
    ...game,
    deck: game.deck.join(' '),
    tricks: game.tricks.map(({ winner, cards }) => [winner, cards.length]),
  }).toMatchObject({
    version: 1,
    seed: expected.request.seed ?? null,
    computer: expected.computer,
    deck: expected.deck ?? expected.request.deck,
    tricks: expected.tricks,
    score: expected.score,
    outcome: expected.outcome,
  });
});

test.each(fixture('requests.json'))('reads the reference body $body', async (row) => {
  const response = await play(row.body, { 'content-type': row.type });
  const reply = await response.json();
  if (row.sameAs) return expect(reply).toEqual({ ...(await json(play(row.sameAs))), version: 1 });
  expect(response.status).toBe(row.status);
  expect(response.headers.get('content-type')).toBe('application/problem+json');
  expect(reply).toMatchObject({ type: 'about:blank', title: 'Bad Request', status: row.status });
  if (row.field) expect(reply.field).toBe(row.field);
  if (row.detailNames) expect(reply.detail).toContain(row.detailNames);
});

describe('input as people send it', () => {
  test.each([
    ['a query', () => call(`/api/play?${HELLO}`)],
    ['a query and a body', () => post('/api/play/?SEED=hello', 'user=RBR')],
    [
      'multipart',
      () => play(multipart({ ' User ': 'RBR', seed: 'hello', deck: new File([], '') })),
    ],
    [
      'JSON as plain text',
      () => play({ user: 'RBR', seed: 'hello' }, { 'content-type': 'text/plain' }),
    ],
    ['UTF-16 JSON', () => play(utf16('{"user":"🔴⚫🔴","seed":"hello"}'))],
    ['a UTF-16BE form', () => play(utf16(HELLO).swap16())],
    ['one value spelled twice', () => play(`${HELLO}&user=red+black+red&seed=`)],
    [
      'radio buttons that agree',
      () => play(`${HELLO}&colour1=red&colour2=black&colour3=red&colour4=`),
    ],
    ['computer over opponent', () => play(`${HELLO}&opponent=best&computer=RANDOM`)],
  ])('%s', async (_, send) => {
    expect((await json(send())).permalink).toBe(`${ORIGIN}/g/1/RBR-BRB/tricks/s-hello/1a64797d`);
  });

  const fields = { user: 'red black red', computer: 'black black black', format: 'text' };
  const escaped = (bytes) => bytes.toString('hex').replace(/../g, '%$&');
  test.each([
    ['a form field', new URLSearchParams({ ...fields, deck: example }).toString()],
    [
      'a Windows file',
      multipart({ ...fields, deck: new File([`\uFEFF${example.replaceAll('\n', '\r\n')}`], 'd') }),
    ],
    ['a UTF-16 file', multipart({ ...fields, deck: new File([utf16(example)], 'd') })],
    ['a UTF-16 file, escaped', `${new URLSearchParams(fields)}&deck=${escaped(utf16(example))}`],
    ['a JSON array', { ...fields, deck: example.match(/\w+[♥♦♠♣]/g) }],
  ])('the worked example as %s prints itself', async (_, body) => {
    expect(await (await play(body)).text()).toBe(example);
  });

  test('JSON punctuation inside a seed is text', async () => {
    const seed = '\\",{"seed":[1,2]}\\';
    expect((await json(play({ user: ['R', 'B', 'R'], seed }))).seed).toBe(seed);
  });
});

describe('refusals', () => {
  test.each([
    ['user=RBR&colour1=black', 'colour1', 'RBR'],
    ['user=RBRB&colour1=red&colour2=black&colour3=red', 'user', 'RBRB'],
    ['colour1=red&colour2=red', 'colour3', 'red or black'],
    ['colour1=red&colour2=red&colour3=red&colour5=red', 'colour4', 'missing'],
    ['user=RBR&computer=bets', 'computer', '"best"'],
    ['user=RBR&scoring=points', 'scoring', 'tricks or cards'],
    ['user=RBR&format=xml', 'format', 'json or text'],
    ['user=RBR&seed=a&b', 'b', 'not a field'],
    ['user=RBR&seed=100%', 'seed', '%25'],
    ['user=RBR&__proto__=x', '__proto__', 'not a field'],
    ['user=RBR&constructor=x', 'constructor', 'not a field'],
    ['{"user":"RBR","seed":"a","seed":"b"}', 'seed', 'twice'],
    ['{"user":"RBR","seed":1.5}', 'seed', 'quotes'],
    ['{"user":"RBR","seed":"\\ud800"}', 'seed', 'half a character'],
    ['{"user":["R",1,"R"]}', 'user', 'text'],
    ['["RBR"]', undefined, 'object'],
    [multipart({ user: 'RBR', deck: new File(['\r\n'], 'deck.txt') }), 'deck', 'is empty'],
    [Buffer.from('user=RBR&seed=café', 'latin1'), undefined, 'UTF-8'],
    [multipart({ user: 'RBR', seed: new File([Uint8Array.of(0xe9)], 's') }), 'seed', 'UTF-8'],
  ])('%s', async (body, field, advice) => {
    const problem = await json(play(body));
    expect([problem.status, problem.field]).toEqual([400, field]);
    expect(problem.detail).toContain(advice);
  });

  test('broken multipart', async () => {
    const problem = await json(play(HELLO, { 'content-type': 'multipart/form-data; boundary=x' }));
    expect(problem).toMatchObject({ status: 400, detail: expect.stringContaining('multipart') });
  });

  test('a body may have 16 KiB and no more', async () => {
    expect((await play(HELLO.padEnd(16_384))).status).toBe(200);
    expect((await play(HELLO.padEnd(16_385))).status).toBe(413);
    expect((await play(HELLO, { 'content-length': '16385' })).status).toBe(413);
  });

  test('an endless body is refused without reading it all', async () => {
    let chunks = 0;
    const body = new ReadableStream({
      pull: (stream) => stream.enqueue(new Uint8Array(1024).fill(++chunks)),
    });
    expect((await call('/api/play', { method: 'POST', body, duplex: 'half' })).status).toBe(413);
    expect(chunks).toBeLessThan(20);
  });

  test('a wrong method or route', async () => {
    const wrong = await call('/api/play', { method: 'PUT' });
    expect([wrong.status, wrong.headers.get('allow')]).toEqual([405, 'GET, POST, HEAD, OPTIONS']);
    for (const path of ['/api/plya', '/api/cheat/nope', '/api/play/x']) {
      expect(await json(call(path))).toMatchObject({ status: 404 });
    }
  });

  test('a browser gets the message as a page, with its choices kept', async () => {
    const body = 'colour1=black&colour2=black&colour3=red&seed=%3Cb%3E&deck=AH';
    const response = await play(body, { accept: 'text/html' });
    const page = await response.text();
    expect(response.status).toBe(400);
    expect(page).toContain('The deck has 1 card');
    expect(page).toMatch(/name="colour1" value="black" checked/);
    expect(page).toContain('value="&lt;b>"');
    expect(page).toContain('>AH</textarea>');
  });
});

describe('replies', () => {
  test.each([
    ['*/*', '', 200, 'application/json'],
    ['text/plain', '', 200, 'text/plain'],
    ['application/json, text/plain, */*', '', 200, 'application/json'],
    ['text/plain, application/json;q=0', '', 200, 'text/plain'],
    ['text/html,application/xhtml+xml,*/*;q=0.8', '', 303, 'text/plain'],
    ['text/plain, text/html;q=0.1', '', 200, 'text/plain'],
    ['text/*', '', 200, 'text/plain'],
    ['text/*, text/plain;q=0', '', 303, 'text/plain'],
    ['application/*, text/plain;q=0.5', '', 200, 'application/json'],
    ['text/html;q=0.1, */*', '', 200, 'application/json'],
    ['image/png', '', 200, 'application/json'],
    ['text/html', '&format=JSON', 200, 'application/json'],
  ])('Accept: %s%s', async (accept, extra, status, type) => {
    const response = await play(HELLO + extra, { accept });
    expect([response.status, response.headers.get('content-type').split(';')[0]]).toEqual([
      status,
      type,
    ]);
  });

  test('a form post is sent to the permalink', async () => {
    const response = await play(HELLO, { accept: 'text/html' });
    expect(response.headers.get('location')).toBe((await json(play(HELLO))).permalink);
  });

  test('a fresh seed is new, short in a link, and never cached', async () => {
    const [response, again] = await Promise.all([1, 2].map(() => call('/api/play?user=RBRBB')));
    const game = await response.json();
    expect(game.seed).toMatch(/^[0-9a-f]{24}$/);
    expect(game.seed).not.toBe((await again.json()).seed);
    expect(new URL(game.permalink).pathname.length).toBeLessThanOrEqual(60);
    expect(response.headers.get('cache-control')).toBe('no-store');
    expect(response.headers.has('netlify-cdn-cache-control')).toBe(false);
  });

  test('best plays the best reply for the scoring', async () => {
    expect((await json(play('user=BRB&opponent=best'))).computer).toBe('BBR');
    expect((await json(play('user=BRB&computer=best&scoring=cards'))).computer).toBe('RRB');
  });

  test('HEAD and preflight work, from any origin', async () => {
    const head = await call(`/api/play?${HELLO}`, { method: 'HEAD' });
    expect([
      head.status,
      await head.text(),
      head.headers.get('access-control-allow-origin'),
    ]).toEqual([200, '', '*']);
    const headers = { 'access-control-request-headers': 'content-type' };
    const preflight = await call('/api/play', { method: 'OPTIONS', headers });
    expect([preflight.status, preflight.headers.get('access-control-allow-headers')]).toEqual([
      204,
      'content-type',
    ]);
  });
});

describe('/api/odds', () => {
  test('gives exact counts for the best reply, cached by its whole query', async () => {
    const response = await call('/api/odds?USER=red,black,red');
    expect(await response.json()).toMatchObject({
      computer: 'RRB',
      total: 495_918_532_948_104,
      counts: { user: 57_578_657_454_509, computer: 397_263_199_396_943, draw: 41_076_676_096_652 },
    });
    expect(response.headers.get('netlify-cdn-cache-control')).toContain('durable');
    expect(response.headers.has('netlify-vary')).toBe(false);
  });

  test.each([
    ['', 'user'],
    ['user=RBR&computer=random', 'computer'],
    ['user=RBR&computer=RBR', 'computer'],
    ['user=RBR&seed=1', 'seed'],
  ])('refuses ?%s', async (query, field) => {
    expect(await json(call(`/api/odds?${query}`))).toMatchObject({ status: 400, field });
  });
});

test('no body or path gets a 5xx', async () => {
  const names = fc.constantFrom(
    'user',
    'computer',
    'seed',
    'deck',
    'scoring',
    'colour1',
    'length',
    'x',
  );
  const values = fc.oneof(
    fc.constantFrom('RBR', 'best', 'red', 'AH'),
    fc.string({ unit: 'binary' }),
    fc.jsonValue(),
  );
  const fields = fc.dictionary(names, values);
  const bodies = fc.oneof(
    fc.uint8Array(),
    fc.string(),
    fields,
    fields.map((it) =>
      String(
        new URLSearchParams(
          JSON.parse(JSON.stringify(it), (key, value) => (key ? JSON.stringify(value) : value)),
        ),
      ),
    ),
  );
  const types = fc.constantFrom(
    'application/json',
    'text/plain',
    'multipart/form-data; boundary=a',
  );
  const starts = fc.constantFrom(
    '/api/play?',
    '/api/odds?',
    '/api/x',
    '/g/',
    '/g/1/RBR-BRB/tricks/b-',
  );
  const accepts = fc.constantFrom('*/*', 'text/html', ';;,q=');
  await fc.assert(
    fc.asyncProperty(
      bodies,
      types,
      accepts,
      starts,
      fc.string(),
      async (body, type, accept, start, rest) => {
        fc.pre(!rest.includes('..'));
        expect((await play(body, { 'content-type': type, accept })).status).toBeLessThan(500);
        expect((await call(start + rest, { headers: { accept } })).status).toBeLessThan(500);
      },
    ),
    { numRuns: repeats(250, 1000) },
  );
});

test('a file name in an unknown charset changes nothing, and prints nothing', async () => {
  const warn = vi.spyOn(console, 'warn');
  const part = `Content-Disposition: form-data; name="user"; filename*=bogus''%41`;
  const type = { 'content-type': 'multipart/form-data; boundary=x' };
  expect((await json(play(`--x\r\n${part}\r\n\r\nRBR\r\n--x--\r\n`, type))).user).toBe('RBR');
  expect(warn).not.toHaveBeenCalled();
});

test.each(['```json\n%s\n```\n', '```\r\n%s\r\n```', '~~~JSON\n%s\n~~~', '```json%s```'])(
  'JSON in the Markdown fence %j is read',
  async (fence) => {
    const body = '{"user": "RBR", "seed": "```"}';
    expect(await json(post('/api/play', fence.replace('%s', body)))).toEqual(
      await json(post('/api/play', body)),
    );
  },
);
