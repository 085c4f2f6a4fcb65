import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { API_GROUPS } from '../../src/app/openapi/routes.ts';
import { FORM_PATH } from '../../src/colours/api/static-pages.ts';
import { lessonPages } from '../../src/lesson/api/pages.tsx';
import { readFields } from '../../src/shared/http/fields.ts';
import { call, json, posting } from '../support/api.ts';
import { cheatApi } from '../support/cheat.ts';
import { makeClass } from '../support/classes.ts';
import { useStorage } from '../support/storage.ts';
import { finish, gather } from '../support/tables.ts';

useStorage();
const allRoutes = [...API_GROUPS, lessonPages].flatMap(({ routes }) => routes);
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

const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema(document, 'api');
function errorsOf(schema, value) {
  const check = schema.$ref ? ajv.getSchema(`api${schema.$ref}`) : ajv.compile(schema);
  return check(value) ? [] : check.errors;
}

test.each(operations)('$operationId has a tag, and one typed form for each reply', (operation) => {
  expect(document.tags.map(({ name }) => name)).toContain(operation.tags[0]);
  for (const { content } of Object.values(operation.responses).filter((it) => it.content)) {
    const [[type, { schema }], ...others] = Object.entries(content);
    expect(others).toEqual([]);
    expect(schema).toHaveProperty(type.includes('json') ? '$ref' : 'type');
  }
  expect(operation.parameters.filter((it) => it.in === 'path' && !it.example)).toEqual([]);
});

test.each(allRoutes.flatMap(({ doc = [] }) => doc).filter(({ fields }) => fields))(
  'the example of $id fits its schema, and is read without a refusal',
  ({ id, fields, example }) => {
    expect(Object.keys(readFields(fields, Object.entries(example)))).toEqual(Object.keys(example));
    const { requestBody, parameters } = operations.find((it) => it.operationId === id);
    const shown = requestBody
      ? Object.values(requestBody.content)
      : parameters.filter((it) => it.example);
    expect(shown).not.toEqual([]);
    expect(shown.flatMap(({ schema, example }) => errorsOf(schema, example))).toEqual([]);
  },
);

test.each(['Game', 'Odds', 'Race', 'Problem'])('the example of a %s fits its schema', (name) => {
  const [example] = document.components.schemas[name].examples;
  expect(errorsOf({ $ref: `#/components/schemas/${name}` }, example)).toEqual([]);
});

test('a field that refuses all but a few words lists them as its enum', () => {
  const listed = allRoutes
    .flatMap(({ doc = [] }) => doc)
    .flatMap(({ id, fields }) => {
      const { requestBody, parameters } = operations.find((it) => it.operationId === id);
      return Object.keys(fields?.entries ?? {}).flatMap((name) => {
        const schema =
          requestBody?.content['application/json'].schema.properties[name] ??
          parameters.find((it) => it.name === name).schema;
        const words = /not a choice here. Use (.*)\./.exec(refusalOf(fields, name))?.[1];
        return words && schema.type !== 'boolean'
          ? [[name, schema.enum, words.split(/, | or /)]]
          : [];
      });
    });
  expect(listed.map(([name]) => name)).toContain('level');
  for (const [name, given, words] of listed) expect([name, given]).toEqual([name, words]);
});

function refusalOf(fields, name) {
  try {
    readFields(fields, [[name, '?']]);
    return '';
  } catch ({ message }) {
    return message;
  }
}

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
  const seen = new Set();

  async function checked(address, init = {}) {
    const operation = operationFor(init.method ?? 'GET', new URL(address, 'http://x').pathname);
    const headers = new Headers(init.headers);
    for (const { name, schema } of operation.parameters.filter((it) => it.in === 'header'))
      headers.set(name, schema.enum[0]);
    const response = await call(address, { ...init, headers });
    const described = response.ok
      ? operation.responses[response.status]
      : operation.responses.default;
    const type = response.headers.get('content-type').split(';')[0];
    const { schema } = response.status === 204 ? described : described.content[type];
    if (schema?.$ref) expect(errorsOf(schema, await response.clone().json())).toEqual([]);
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
    'race?user=HH&computer=TTH&heads=2/3',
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
