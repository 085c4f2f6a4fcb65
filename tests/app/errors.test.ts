import { expect, test } from 'vitest';
import { API_GROUPS } from '../../src/app/openapi/routes.ts';
import { HTTP_ERRORS } from '../../src/shared/http/errors.ts';
import { call, json, post } from '../support/api.ts';
import { makeClass } from '../support/classes.ts';
import { fixture } from '../support/fixtures.ts';
import { useStorage } from '../support/storage.ts';
import { gather } from '../support/tables.ts';

useStorage();

const tables = [HTTP_ERRORS, ...new Set(API_GROUPS.flatMap(({ errors = [] }) => errors))];
const ERRORS = Object.assign({}, ...tables);
const codeOf = async (response) => (await json(response)).code;

test('every released code keeps its status, and the OpenAPI document lists them all', async () => {
  const statuses = Object.entries(ERRORS).map(([code, [status]]) => [code, status]);
  expect(Object.fromEntries(statuses)).toMatchObject(fixture('refusal-codes.json'));
  const { code } = (await json(call('/api/openapi.json'))).components.schemas.Problem.properties;
  expect(code.enum).toEqual(Object.keys(ERRORS));
  expect(code.description).toContain('`class-locked` (409)');
});

test('no two products have the same code', () => {
  expect(tables.flatMap(Object.keys)).toEqual(Object.keys(ERRORS));
});

test.each([
  ['bad-value', () => post('/api/play', 'user=grean')],
  ['missing-field', () => post('/api/play', 'seed=1')],
  ['unknown-field', () => post('/api/play', 'user=RBR&sede=1')],
  ['conflicting-fields', () => post('/api/play', 'user=RBR&user=BBB')],
  ['unreadable-body', () => post('/api/play', '{"user":')],
  ['too-large', () => post('/api/play', 'x'.repeat(20_000))],
  ['wrong-method', () => call('/api/check')],
  ['no-route', () => call('/api/paly')],
  ['damaged-link', () => call('/g/1/RBR')],
  ['no-game', () => call(`/api/cheat/games/${'0'.repeat(32)}`)],
  ['no-replay', () => call(`/cheat/replay/${'0'.repeat(32)}`)],
  ['no-class', () => call('/api/classes/BBBBBB')],
  ['no-table', () => call('/api/cheat/tables/BBBBBB')],
])('%s', async (code, send) => {
  expect(await json(send())).toMatchObject({ code, status: ERRORS[code][0] });
});

test('a solo game’s refusals', async () => {
  const path = `/api/cheat/games/${(await json(post('/api/cheat/games', {}))).id}`;
  expect(await codeOf(post(`${path}/moves`, { step: 0, type: 'pass' }))).toBe('illegal-move');
  expect(await codeOf(post(`${path}/moves`, { step: 5, type: 'pass' }))).toBe('wrong-step');
  expect(await codeOf(post(`${path}/score`, { name: 'Ada' }))).toBe('no-score');
});

test('a class’s refusals', async () => {
  const room = await makeClass();
  const pupil = await room.join();
  const path = `/api/classes/${room.code}`;
  expect(await codeOf(pupil.play({ played: 0, user: 'RBR' }))).toBe('wrong-stage');
  expect(await codeOf(pupil.play({ played: 4, user: 'RBR' }))).toBe('wrong-played');
  expect(await codeOf(post(`${path}/lock`, {}))).toBe('no-token');
  expect(await codeOf(post(`${path}/lock`, {}, { authorization: 'Bearer x' }))).toBe(
    'unknown-token',
  );
  await room.ask('POST', '/lock');
  expect(await codeOf(post(`${path}/pupils`, {}))).toBe('class-locked');
});

test('a table’s refusals', async () => {
  const { players, onlooker } = await gather(3, { seats: 3 });
  expect(await codeOf(onlooker.ask('POST', '/players', { name: 'Zed' }))).toBe('table-full');
  expect(await codeOf(players[1].ask('POST', '/start'))).toBe('not-host');
  expect(await codeOf(players[0].move(0, { type: 'pass' }))).toBe('table-not-started');
  expect(await codeOf(players[0].ask('POST', '/rematch'))).toBe('game-not-over');
});

test('a page words a refusal from its code, and a program gets the API’s words', async () => {
  const gap = 'colour1=red&colour2=red&colour3=red&colour5=black';
  const page = await (await post('/api/play', gap, { accept: 'text/html' })).text();
  expect(page).toContain('Choose a fourth colour, or clear the fifth.');
  expect(page).not.toContain('is missing');
  expect(await json(post('/api/play', gap))).toMatchObject({
    detail: expect.stringContaining('"colour4" is missing'),
    pageMessage: 'Choose a fourth colour, or clear the fifth.',
  });
});
