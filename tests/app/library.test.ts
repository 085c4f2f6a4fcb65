import { readFileSync } from 'node:fs';
import * as library from 'same-deal';
import { expect, test } from 'vitest';
import { call, json, ORIGIN, post } from '../support/api.ts';
import { blocksOf } from '../support/docs.ts';
import { fixture, fixtureText } from '../support/fixtures.ts';
import { runProgram } from '../support/server.ts';

const { play, shuffle, odds, race, check, replay, BadInput } = library;
const asPaths = (reply) => JSON.parse(JSON.stringify(reply).replaceAll(ORIGIN, ''));
const transcript = fixtureText('inputs/transcript-you.txt');

// Every export is a promise for good. Add to these lists with care, and never take from them.
test('it exports these, and no more', () => {
  expect(Object.keys(library).sort()).toEqual([
    'BadInput',
    'check',
    'odds',
    'play',
    'race',
    'replay',
    'shuffle',
  ]);
  const types = readFileSync('build/types/app/library/types.d.ts', 'utf8');
  expect(types.match(/(?<=^export \w+ )\w+/gm).sort()).toEqual([
    'Card',
    'CheckInput',
    'Fault',
    'Game',
    'Marking',
    'Odds',
    'OddsInput',
    'PlayInput',
    'Race',
    'RaceInput',
    'SizedOddsInput',
  ]);
});

test('it is one module that imports nothing, and holds nothing of Cheat', () => {
  const code = readFileSync('build/library/index.js', 'utf8');
  expect(code).toContain('// src/marking/check.ts');
  expect(code).not.toMatch(/^import |\brequire\(|\/\/ src\/(cheat|store|ui)\//m);
});

test.each(
  [
    ...fixture('games.json').map((row) => row.request),
    { deck: transcript },
    { User: ['red', 'black', 'red'], seed: 42, computer: null, scoring: undefined },
  ].filter((it) => !it.deck || it.computer || !it.user),
)('play gives what /api/play gives, in case %#', async (input) => {
  expect(play(input)).toEqual(asPaths(await json(post('/api/play', input))));
});

test('race gives what /api/race gives, and takes the chance as a number too', async () => {
  expect(race({ user: ['H', 'H'], computer: 'tth', heads: 0.6 })).toEqual(
    await json(call('/api/race?user=HH&computer=TTH&heads=3/5')),
  );
  expect(race({ user: 'H', heads: 2 / 3 }).heads).toBe('3333333333333333/5000000000000000');
  expect(() => race({ user: 'HH', heads: Number.NaN })).toThrow(BadInput);
  expect(() => race({ user: 'HH', heads: true })).toThrow('neither text nor a number');
});

test('odds, check, replay and shuffle agree with the API', async () => {
  odds({ user: 'RBR' }).margins.length = 0;
  expect(odds({ user: 'RBR' })).toEqual(await json(call('/api/odds?user=RBR')));
  expect(odds({ user: 'RBR', turned: 'RRB' })).toEqual(
    await json(call('/api/odds?user=RBR&turned=RRB')),
  );
  expect(odds({ user: 'HTH', source: 'coins', size: 99 })).toEqual(
    await json(call('/api/odds?user=RBR&source=coins&size=99')),
  );
  expect(odds({ user: 'RBR', computer: 'RRB', size: 208 }).probability.computer).toBeCloseTo(
    0.9778,
    4,
  );
  expect(check({ transcript })).toEqual(asPaths(await json(post('/api/check', { transcript }))));
  const game = play({ user: 'RBR' });
  expect(replay(`<${ORIGIN}${game.permalink}>.`)).toEqual(game);
  expect(shuffle(game.seed)).toEqual(game.deck);
});

test.each([
  [() => play({ user: 'RBR', sead: 1 }), 'sead'],
  [() => play({ user: 'RBR', deck: 'AH' }), 'deck'],
  [() => play('RBR'), undefined],
  [() => shuffle(), 'seed'],
  [() => replay('/g/1/RBR'), undefined],
])('bad input %# throws BadInput', (attempt, field) => {
  expect(attempt).toThrow(expect.objectContaining({ constructor: BadInput, field }));
});

const examples = ['docs/library.md', 'docs/bots.md'].flatMap((file) => blocksOf(file, 'js'));

test.each(examples)('the doc’s example %# prints what its comments show', async (code) => {
  const { stdout, stderr } = await runProgram(process.execPath, [
    '--input-type=module',
    '-e',
    code,
  ]);
  expect(stderr).toBe('');
  expect(stdout.trimEnd().split('\n')).toEqual(
    Array.from(code.matchAll(/\/\/ (.*)/g), ([, line]) => line),
  );
});
