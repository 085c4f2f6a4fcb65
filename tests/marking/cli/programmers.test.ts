import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { describe, expect, test } from 'vitest';
import { experimentCsv } from '../../../src/colours/odds/csv.ts';
import { fixtureText } from '../../support/fixtures.ts';
import { expectStatedResult, INPUTS } from '../../support/inputs.ts';
import { zipOf } from '../../support/marking.ts';
import { COMMAND, runProgram, sameDeal } from '../../support/server.ts';
import { scratchFolder } from '../../support/storage.ts';
import { sample, slowTest } from '../../support/suite.ts';

const RIGHT = fixtureText('inputs/expected.txt');
const WRONG = RIGHT.replace('10♠ Computer', '10♠ User');

test.each(sample(INPUTS, 4))('play --deck reads $name', async ({ name, path, picks }) => {
  const chosen = picks.user ? [picks.user, '--computer', picks.computer] : [];
  const { stdout, stderr } = await sameDeal(['play', ...chosen, '--deck', path]);
  expectStatedResult(name, stdout, stderr);
});

describe('check', () => {
  const cwd = scratchFolder();
  for (const folder of ['class/ada', 'class/absent'])
    mkdirSync(join(cwd, folder), { recursive: true });
  const files = {
    'class/ada/out.txt': RIGHT,
    'class/10.txt': WRONG,
    'class/2.txt': 'Segmentation fault',
    'class/.DS_Store': '',
    'class/Thumbs.db': '',
    'class/ada/game.css': 'p {}',
    '=1+1': RIGHT,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);

  test('marks a folder to its end, a line for each, and exits 1 for any that is wrong', async () => {
    const { status, stdout } = await sameDeal(['check', 'nowhere', 'class'], { cwd });
    expect(status).toBe(1);
    expect(stdout.split('\n')).toEqual([
      expect.stringMatching(/^nowhere: unreadable. Cannot read/),
      expect.stringMatching(/^class.2.txt: unreadable. Line 1: "Segmentation"/),
      expect.stringMatching(/^class.10.txt: wrong. Line 3: Trick 1 ends on red red black/),
      expect.stringMatching(/^class.absent: unreadable. This folder has no files/),
      expect.stringMatching(/^class.ada.out.txt: right$/),
      '',
    ]);
  });

  test.each([
    [RIGHT, 0, 'right'],
    [WRONG, 1, 'wrong'],
    ['', 2, 'unreadable'],
    [RIGHT.padEnd(262_145), 2, 'unreadable'],
  ])('standard input %# exits as an autograder expects', async (input, status, verdict) => {
    const result = await sameDeal(['check', '--json'], { input });
    expect([result.status, JSON.parse(result.stdout)]).toMatchObject([
      status,
      [{ file: '-', verdict }],
    ]);
  });

  slowTest(
    'reads a link to a folder, a Latin-1 name and a pipe, and gives up on an idle one',
    async () => {
      mkdirSync(join(cwd, 'odd'));
      symlinkSync('../class/ada', join(cwd, 'odd/linked'));
      symlinkSync('.', join(cwd, 'odd/loop'));
      writeFileSync(Buffer.from(join(cwd, 'odd/Zoë.txt'), 'latin1'), RIGHT);
      const script = 'mkfifo odd/pipe; "$0" "$1" check odd odd/Z* <(sleep 0.2; cat "=1+1")';
      const { stdout } = await runProgram('bash', ['-c', script, process.execPath, COMMAND], {
        cwd,
      });
      expect(stdout.trim().split('\n')).toEqual([
        'odd/linked/out.txt: right',
        'odd/pipe: unreadable. This is a named pipe, and nothing is writing to it.',
        'odd/Zoë.txt: right',
        expect.stringMatching(/^odd.Zo..txt: right$/),
        expect.stringMatching(/^.dev.fd.\d+: right$/),
      ]);
    },
  );

  test('says "could not tell", with an exit status and a verdict of its own', async () => {
    const input = RIGHT.replace('Therefore, computer wins.', 'Hard cheese.');
    const text = await sameDeal(['check'], { input });
    expect([text.status, text.stdout]).toEqual([
      2,
      expect.stringMatching(/^-: could not tell. Line 13/),
    ]);
    const args = ['check', '--csv', '--bom', '--public-url', 'https://deal.test'];
    const { stdout } = await sameDeal(args, { input });
    expect([stdout[0], ...csvParse(stdout)]).toMatchObject([
      '\uFEFF',
      {
        verdict: 'unsure',
        sure: 'false',
        permalink: expect.stringMatching(/^https:..deal.test.g/),
      },
    ]);
  });

  test('takes a zip, and writes its CSV with --out', async () => {
    writeFileSync(
      join(cwd, 'all.zip'),
      await zipOf({ 'Zoë/out.txt': RIGHT, 'bo.zip': 'cut short' }),
    );
    await sameDeal(['check', 'all.zip', '--out', 'marks.csv'], { cwd });
    expect(readFileSync(join(cwd, 'marks.csv'), 'utf8')).toMatch(
      /^\uFEFFfile,.*all.zip.Zoë.out.txt,right.*all.zip.bo.zip,unreadable/s,
    );
  });

  test('its CSV keeps a file’s name from running as a formula', async () => {
    const { stdout } = await sameDeal(['check', '=1+1', 'class/10.txt', '--csv'], { cwd });
    expect([...csvParse(stdout)]).toMatchObject([
      { file: "'=1+1", verdict: 'right', fault: '' },
      { verdict: 'wrong', fault: 'winner', line: '3', trick: '1' },
    ]);
  });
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
  expect(usual.columns.slice(-3)).toEqual(['p_computer_coins', 'source', 'size']);
  expect(usual[0]).toMatchObject({ source: 'pack', size: '52' });
  expect(small.columns).toEqual(usual.columns);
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
