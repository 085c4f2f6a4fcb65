import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { describe, expect, test } from 'vitest';
import { experimentCsv } from '../../../src/colours/odds/csv.ts';
import { call, json } from '../../support/api.ts';
import { fixture, fixtureText } from '../../support/fixtures.ts';
import { expectStatedResult, INPUTS } from '../../support/inputs.ts';
import { COMMAND, runProgram, sameDeal } from '../../support/server.ts';
import { scratchFolder } from '../../support/storage.ts';
import { sample } from '../../support/suite.ts';

const folder = scratchFolder();
const example = fixtureText('worked-example.txt');
const [{ path, game: hello }] = fixture('permalinks.json');
const printed = (stdout) => ({ status: 0, stdout, stderr: '' });

describe('play', () => {
  test('prints the transcript, or the API’s JSON', async () => {
    expect(await sameDeal(['play', 'red', 'black', 'red', '--seed', 'hello'])).toEqual(
      printed(hello.transcript),
    );
    expect(
      JSON.parse((await sameDeal(['play', 'rbr', '--seed=hello', '--json'])).stdout),
    ).toMatchObject(hello);
  });

  test('tells a fresh seed, which deals the same game again', async () => {
    const { stdout, stderr } = await sameDeal([
      'play',
      'RBRB',
      '--computer',
      'best',
      '--scoring',
      'cards',
    ]);
    const seed = /^Seed: (\w+)\n$/.exec(stderr)[1];
    expect(
      await sameDeal(['play', 'RBRB', '--computer=best', '--scoring=cards', '--seed', seed]),
    ).toEqual(printed(stdout));
  });

  test.each([
    ['UTF-8', Buffer.from(example)],
    ['a mark, CRLF and blank lines', Buffer.from(`\uFEFF${example.replaceAll('\n', '\r\n\r\n')}`)],
    ['UTF-16', Buffer.from(`\uFEFF${example}`, 'utf16le')],
  ])('reads a deck in %s, from a file or stdin', async (_, input) => {
    const file = join(folder, 'deck.txt');
    writeFileSync(file, input);
    const args = ['play', 'RBR', '--computer', 'BBB', '--deck'];
    expect(await sameDeal([...args, file])).toEqual(printed(example));
    expect(await sameDeal([...args, '-'], { input })).toEqual(printed(example));
  });
});

test.each([
  `https://deal.test${path}`,
  `deal.test${path}.json?x=1#card=3`,
  `<https://deal.test${path}/>.`,
])('replay reads %s', async (link) => {
  expect(await sameDeal(['replay', link])).toEqual(printed(hello.transcript));
});

test('odds prints each best reply, or every reply to one pick', async () => {
  expect((await sameDeal(['odds'])).stdout).toMatch(
    /BBB +RBB +0\.11% +0\.40% +99\.49% +best reply/,
  );
  const { stdout } = await sameDeal(['odds', 'BRB', '--scoring', 'cards']);
  expect(stdout.match(/^BRB/gm)).toHaveLength(7);
  expect(stdout).toMatch(/RRB.*best reply/);
});

test.each(sample(INPUTS, 4))('play --deck reads $name', async ({ name, path, picks }) => {
  const chosen = picks.user ? [picks.user, '--computer', picks.computer] : [];
  const { stdout, stderr } = await sameDeal(['play', ...chosen, '--deck', path]);
  expectStatedResult(name, stdout, stderr);
});

describe('simulate', () => {
  const args = ['simulate', 'RBR', '--games', '2,500', '--seed', 'class'];

  test('gives the odds page’s games, as CSV, as JSON and in sum', async () => {
    const page = experimentCsv(
      { user: 'RBR', computer: 'RRB', scoring: 'tricks', games: 2500, seed: 'class' },
      'http://localhost:8888',
    );
    expect((await sameDeal([...args, '--csv'])).stdout).toBe(page.slice(1));
    const rows = csvParse(page);
    const { games, counts } = JSON.parse((await sameDeal([...args, '--json'])).stdout);
    expect(games.map((game) => game.permalink)).toEqual(rows.map((row) => row.permalink));
    expect(counts.computer).toBe(rows.filter((row) => row.outcome === 'computer').length);
    expect((await sameDeal(args)).stdout).toMatch(
      new RegExp(`You lose +${counts.computer.toLocaleString('en')} .* 80.11%`),
    );
  });

  test('streams, and stops when its reader does', async () => {
    const script = '"$0" "$1" simulate RBR --games 1000000000 --seed x --csv | head -2';
    const { status, stdout, stderr } = await runProgram('sh', [
      '-c',
      script,
      process.execPath,
      COMMAND,
    ]);
    expect([status, stdout.split('\n').length, stderr]).toEqual([0, 3, '']);
  });
});

test('odds takes a source and a size, and always gives their columns last', async () => {
  const table = async (...args) =>
    csvParse((await sameDeal(['odds', 'HTH', ...args, '--csv'])).stdout);
  const [usual, small, long] = await Promise.all([
    table(),
    table('--size', '6'),
    table('--source', 'coins', '--size', '208'),
  ]);
  expect(usual[0]).toMatchObject({ source: 'pack', size: '52' });
  expect(small.columns).toEqual(usual.columns);
  expect(usual.columns.slice(-3)).toEqual(['p_computer_coins', 'source', 'size']);
  expect(small.filter((row) => row.best_reply === 'true')).toMatchObject([
    { computer: 'BBR', size: '6' },
  ]);
  expect(long.find((row) => row.computer === 'HHT')).toMatchObject({
    user: 'HTH',
    computer_wins: '',
    p_computer: expect.stringMatching(/^0\.97(39|40)/),
  });
});

test('odds takes a length, a reply and --csv', async () => {
  const rows = async (...args) => [
    ...csvParse((await sameDeal(['odds', ...args, '--csv'])).stdout),
  ];
  expect(await rows('--length', '4')).toHaveLength(16);
  expect(await rows('--computer', 'RRBR')).toHaveLength(15);
  expect(await rows('RBRB', '--computer', 'RRBR', '--scoring', 'cards')).toMatchObject([
    { computer_wins: '401354020549372' },
  ]);
  expect((await sameDeal(['odds', 'RBR', '--length', '4'])).stderr).toContain('--length is 4');
});

describe('race', () => {
  test('prints the exact figures, or the API’s JSON', async () => {
    expect(await sameDeal(['race', 'hht', 'THH', '--heads', '2/3'])).toEqual(
      printed(`HHT against THH, where heads has a chance of 2/3
HHT comes first: 4/9 (44.44%)
THH comes first: 5/9 (55.56%)
Mean tosses in a race: 61/12 (5.08)
Mean wait for HHT alone: 27/4 (6.75)
Mean wait for THH alone: 27/4 (6.75)
`),
    );
    const { stdout } = await sameDeal(['race', 'red red', '--computer', 'BBR', '--json']);
    expect(JSON.parse(stdout)).toEqual(await json(call('/api/race?user=HH&computer=TTH')));
  });

  test.each([
    ['HH THH', 'THH contains HH'],
    ['HH --heads 60', 'write 60%'],
    ['H H --computer TH', 'given twice'],
    ['H T H', 'one argument too many'],
  ])('refuses %s', async (line, words) => {
    expect(await sameDeal(['race', ...line.split(' ')])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
  });
});
