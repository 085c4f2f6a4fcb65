import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { FORM_PATH } from '../../src/api/http/rewrites.ts';
import { allRoutes } from '../../src/api/openapi/routes.ts';
import { call, json, posting } from '../support/api.ts';
import { cheatApi } from '../support/cheat.ts';
import { makeClass } from '../support/classes.ts';
import { useStorage } from '../support/storage.ts';
import { finish, gather } from '../support/tables.ts';

useStorage();
const document = await json(call('/api/openapi.json'));
const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    method: method.toUpperCase(),
    pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[^/.]+')}$`),
  })),
);
const operationFor = (method, path) =>
  operations.find((it) => it.method === method && it.pattern.test(path));

test('the document is valid OpenAPI 3.1', async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
});

test.each(allRoutes)(
  '$method $path is among the paths of the function that has it',
  async ({ method, path, doc }) => {
    const address = ([doc].flat()[0]?.path ?? path).replace(/[:{]\w+\}?|\*/g, 'x');
    // The host rewrites the home page to the form's own path.
    const preflight = await call(
      address === '/' ? FORM_PATH : address.replace(/^\/api$/, '/api/'),
      { method: 'OPTIONS' },
    );
    expect(preflight.headers.get('allow')).toContain(method);
  },
);

test('real requests and replies fit it, for every operation', async () => {
  const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(document, 'api');
  const errorsOf = (schema, value) => {
    const check = schema.$ref ? ajv.getSchema(`api${schema.$ref}`) : ajv.compile(schema);
    return check(value) ? [] : check.errors;
  };
  const seen = new Set();

  async function checked(address, init = {}) {
    const response = await call(address, init);
    const operation = operationFor(init.method ?? 'GET', new URL(address, 'http://x').pathname);
    const described = response.ok
      ? operation.responses[response.status]
      : operation.responses.default;
    const type = response.headers.get('content-type').split(';')[0];
    const { schema } = response.status === 204 ? described : described.content[type];
    if (schema) expect(errorsOf(schema, await response.clone().json())).toEqual([]);
    if (response.ok && init.body) {
      expect(
        errorsOf(operation.requestBody.content['application/json'].schema, JSON.parse(init.body)),
      ).toEqual([]);
    }
    seen.add(operation.operationId);
    return response;
  }

  const { permalink } = await json(
    checked('/api/play', posting({ user: ['R', 'B', 'R'], seed: 42 })),
  );
  for (const ending of ['', '.json', '.txt', '.png']) await checked(permalink + ending);
  await checked(permalink.replace('/g/', '/embed/g/'));
  await checked(`/api/oembed?url=${permalink}`);
  for (const path of [
    'play?user=RBRB',
    'play?user=x',
    'odds?user=RBR',
    'openapi.json',
    'health',
    'health/database',
  ])
    await checked(`/api/${path}`);
  const { transcript } = await json(call(`${permalink}.json`));
  for (const text of [
    transcript,
    transcript.replace('wins trick', ''),
    transcript.replace(/ \S+♠/, ''),
  ])
    await checked('/api/check', posting({ transcript: text }));
  const api = cheatApi(checked);
  const won = await api.win();
  await api.resume(won.id);
  await api.save(won.id, 'Ada');
  await api.scores({ level: 'easy' });
  await checked('/api/cheat/daily?date=2026-01-31');
  for (const ending of ['', '.json', '.png']) await checked(won.permalink + ending);
  const room = await makeClass({ title: '9B' }, checked);
  const pupil = await room.join();
  await room.moveTo('you-first');
  await pupil.vote('fair');
  await pupil.play({ played: 0, user: 'RBR' });
  await room.moveTo('reveal', 1);
  await pupil.predict('BBR');
  for (const path of ['', '?after=3', '/pupils', '/games.csv']) await room.ask('GET', path);
  await room.ask('POST', '/lock');
  for (const path of ['/lock', '/pupils/1', '']) await room.ask('DELETE', path);
  const { players, onlooker } = await gather(3, { level: 'easy', ends: 'first-out' }, checked);
  await players[0].ask('DELETE', '/players/2');
  await players[0].ask('POST', '/rules', { seats: 3 });
  await players[1].ask('POST', '/nudge');
  await players[0].ask('POST', '/start');
  await players[1].ask('POST', '/reactions', { kind: 'laugh' });
  await onlooker.ask('POST', '/closed', { token: players[1].token });
  for (const method of ['POST', 'DELETE']) await players[1].ask(method, '/away');
  await onlooker.ask('GET', `?after=${(await onlooker.view()).version}`);
  await checked(`${(await finish(players.slice(0, 2))).permalink}.json`);
  await players[1].ask('POST', '/rematch');
  await checked(`/t/${players[1].code}`);

  expect([...seen].sort()).toEqual(operations.map((it) => it.operationId).sort());
  expect(
    errorsOf({ $ref: '#/components/schemas/CheatView' }, { ...won, hand: ['1H'] }),
  ).not.toEqual([]);
});
