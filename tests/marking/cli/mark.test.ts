import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { csvParse } from 'd3-dsv';
import { describe, expect, onTestFinished, test } from 'vitest';
import { play } from '../../../src/app/library/index.ts';
import { parseMarkOptions } from '../../../src/marking/cli/mark-options.ts';
import { fixtureText } from '../../support/fixtures.ts';
import {
  mark,
  markingTest,
  PYTHON,
  slowMarkingTest,
  useFolders,
  zipOf,
} from '../../support/marking.ts';
import { phpPath } from '../../support/programs.ts';
import { sameDeal } from '../../support/server.ts';
import { slowTest } from '../../support/suite.ts';

const SUBMISSIONS = resolve('tests/fixtures/submissions');
const PHP = fixtureText('submissions/php-right/lab/game.php');
const GUIDE = readFileSync('docs/lecturers.md', 'utf8');
const HANDOUT = /```html\n(.*?)```/s.exec(GUIDE)[1];
const phpTest = markingTest(phpPath);
const slowPhpTest = slowMarkingTest(phpPath);
const folderOf = useFolders();

phpTest(
  'the guide’s one command goes from Moodle’s download to the marks and the feedback',
  async () => {
    const [, command] = /^same-deal (mark --all download\.zip .*)/m.exec(GUIDE);
    const work = (page) => zipOf({ 'lab/game.html': HANDOUT, 'lab/game.php': page });
    const download = await zipOf({
      'Ana Öz_71_assignsubmission_file/lab.zip': await work(PHP),
      'Bo Li_72_assignsubmission_file/lab.zip': await work(
        PHP.replace('$pack = make_pack();', 'nothing();'),
      ),
      'Cy Ng_73_assignsubmission_file/lab.zip': 'cut short',
    });
    const cwd = folderOf({ 'download.zip': download });
    const { status, stdout } = await sameDeal(command.split(' '), { cwd });
    expect([status, stdout]).toEqual([1, expect.stringContaining('Ana Öz (71): right')]);
    const csv = readFileSync(join(cwd, 'marks.csv'), 'utf8');
    expect([csv[0], ...csvParse(csv.slice(1))]).toMatchObject([
      '\uFEFF',
      { submission: 'Ana Öz', id: '71', verdict: 'right' },
      { submission: 'Bo Li', id: '72', verdict: 'wrong', check: 'runs' },
      {
        submission: 'Cy Ng',
        id: '73',
        verdict: 'unsure',
        message: expect.stringContaining('cannot be unpacked'),
      },
    ]);
    expect(readdirSync(join(cwd, 'feedback'))).toEqual([
      'Ana Öz 71.html',
      'Bo Li 72.html',
      'Cy Ng 73.html',
    ]);
  },
);

slowMarkingTest()('Python is given its pick in the form that it takes', async () => {
  const { status, rows, results } = await mark(['python-right', 'python-ten-swaps'], {
    cwd: SUBMISSIONS,
  });
  expect([status, results]).toEqual([
    1,
    { 'python-right': 'right', 'python-ten-swaps': 'wrong shuffle' },
  ]);
  expect(rows.map(({ games, runs }) => [games, runs.message])).toEqual([
    [96, expect.stringContaining('"red", "black" and "red"')],
    [96, expect.stringContaining('"red black red"')],
  ]);
});

describe('PHP', () => {
  phpTest('is sent its own form', async () => {
    const names = readdirSync(SUBMISSIONS).filter((name) => name.startsWith('php-'));
    expect((await mark(names, { cwd: SUBMISSIONS })).results).toEqual({
      'php-built-in-shuffle': 'right',
      'php-misreads-form': 'wrong obeys',
      'php-never-shuffled': 'wrong shuffle',
      'php-right': 'right',
      'php-same-pick': 'wrong picks',
    });
  });

  phpTest('fails --forbid, with the line quoted', async () => {
    const args = [
      'php-built-in-shuffle',
      'php-right/lab/game.php',
      '--forbid',
      'shuffle',
      '--forbid',
      'array_rand',
    ];
    const { rows } = await mark(args, { cwd: SUBMISSIONS });
    expect(rows.map(({ result }) => result)).toEqual(['wrong forbidden', 'right']);
    expect(rows[0].forbidden.message).toBe(
      'Line 11 of lab/game.php calls shuffle: "shuffle($pack);"',
    );
  });

  slowPhpTest('may post, redirect with a session, hang, flood or die', async () => {
    const redirect = `<?php session_start(); if ($_POST) { $_SESSION['pick'] = $_POST; header('Location: game.php'); exit; } $_GET = $_SESSION['pick']; ?>`;
    const folder = folderOf({
      'handout/game.html': HANDOUT,
      'handout/game.php': PHP,
      'session/game.html': HANDOUT.replace('"get"', '"post"').replace(
        'game.php',
        'https://example.invalid/~s1/Game.php',
      ),
      'session/game.php': redirect + PHP,
      'hangs/game.php': '<?php while (true);',
      'floods/game.php': '<?php while (true) echo "more";',
      'dies/game.php': PHP.replace(
        '$pack = make_pack();',
        'if ($user[0] == "black") nothing(); $&',
      ),
    });
    const { results, rows } = await mark(['--all', folder, '--timeout', '2']);
    expect(results).toEqual({
      dies: 'wrong runs',
      floods: 'unsure',
      handout: 'right',
      hangs: 'unsure',
      session: 'right',
    });
    expect(rows[0].runs).toMatchObject({
      failed: 48,
      message: expect.stringMatching(/black red black.*undefined function nothing\(\) in game.php/),
    });
  });
});

test('a missing interpreter or compiler is the marker’s fault', async () => {
  const folder = folderOf({
    'a.php': '',
    'b.java': 'class B { void main() {} }',
    'c.c': 'int main() {}',
    'd.py': '',
  });
  const { status, rows } = await mark(['--all', folder, '--no-sandbox'], { env: { PATH: folder } });
  expect([status, ...rows.map(({ runs }) => `${runs.result}: ${runs.message}`)]).toEqual([
    2,
    ...['PHP 8', 'a JDK', 'a C compiler', 'Python 3'].map((tool) =>
      expect.stringMatching(`^unsure: .* needs ${tool}, which is not on the PATH`),
    ),
  ]);
});

markingTest()(
  'one that crashes, is silent or is absent says so, and its files are left as they were',
  async () => {
    const folder = folderOf({
      'crashes/game.py': "open('litter', 'w')\nprint(1 // 0)",
      'packed/game.rar': '',
      'ruby/game.rb': '',
      'silent/game.py': 'print("Hello")',
    });
    mkdirSync(join(folder, 'empty'));
    symlinkSync(join(folder, 'silent/game.py'), join(folder, 'empty/game.py'));
    const { status, rows } = await mark(['--all', folder, 'nowhere']);
    expect([status, ...rows.map(({ runs }) => `${runs.result}: ${runs.message}`)]).toEqual([
      1,
      expect.stringMatching(/^fail: .*ZeroDivisionError.* at line 2 of game.py/),
      'unsure: It has no files.',
      expect.stringMatching(/^unsure: "game.rar" is not a zip/),
      expect.stringMatching(/^unsure: .*--run/),
      expect.stringMatching(/^unsure: No game was read.*"Hello"/),
      'unsure: There is no such file or folder.',
    ]);
    expect(readdirSync(join(folder, 'crashes'))).toEqual(['game.py']);
  },
);

test('--run keeps the backslashes of a Windows path', () => {
  const { words } = parseMarkOptions({
    timeout: '5',
    run: String.raw`C:\tools\run.exe "D:\My work\new" {path}\Game.java a\ b`,
  }).command;
  expect(words).toEqual(['C:\\tools\\run.exe', 'D:\\My work\\new', '{path}\\Game.java', 'a b']);
});

slowMarkingTest()('a seed from the clock is no fault, and a fixed one is', async () => {
  const seeded = (seed) =>
    PYTHON.replace('import random', `import random, time\nrandom.seed(${seed})`);
  const folder = folderOf({ 'clock.py': seeded('int(time.time())'), 'fixed.py': seeded('1') });
  const [clock, fixed] = (await mark(['--all', folder])).rows;
  expect([clock.shuffle.result, clock.trick.result, fixed.result]).toEqual([
    'pass',
    'pass',
    'wrong shuffle',
  ]);
});

slowMarkingTest()('--run fills in its words, and gives none to a shell', async () => {
  const byArguments = PYTHON.replace(
    /user = \[.*/,
    'import sys; user = sys.argv[1:4]; assert sys.argv[4] == "".join(c[0] for c in user).upper() + " $HOME;"',
  );
  const cwd = folderOf({ 'a b; c.py': byArguments });
  const { rows } = await mark(
    ['a b; c.py', '--games', '16', '--run', 'python3 {path} {1} {2} {3} "{pick} $HOME;"'],
    { cwd },
  );
  expect(rows).toMatchObject([{ games: 16, runs: { result: 'pass' }, obeys: { result: 'pass' } }]);
  const mistaken = await mark(
    ['a b; c.py', '--run', 'node --import no-such-module {path} {pick}'],
    { cwd },
  );
  expect(mistaken.rows[0].verdict).toBe('unsure');
  const missing = await mark(['a b; c.py', '--run', 'no-such-program {path}'], { cwd });
  expect([missing.status, missing.rows[0].runs.result]).toEqual([2, 'unsure']);
});

describe('--url', () => {
  async function site() {
    let count = 0;
    const server = createServer(async (request, response) => {
      const { pathname, searchParams } = new URL(request.url, 'http://localhost');
      const fields =
        request.method === 'POST'
          ? new URLSearchParams((await request.toArray()).join(''))
          : searchParams;
      const { transcript } = play({ user: [...fields.values()].slice(0, 3), seed: count++ });
      const wrong = `<script>alert(1)</script>&lt;img src=x&gt;<pre>${transcript.replace(/it's a draw/, 'user wins')}`;
      const page = { '/~s1/game.php': transcript, '/~%3D%C3%A9/game.php': wrong }[pathname];
      response.writeHead(page ? 200 : 404).end(page);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => server.close());
    return ['--url', `http://127.0.0.1:${server.address().port}/~{name}/game.php`];
  }

  slowTest('sends the usual fields, or those of --form', async () => {
    const form = join(
      folderOf({ 'a.html': HANDOUT.replace('"get"', '"post"').replaceAll('colour', 'c') }),
      'a.html',
    );
    expect((await mark([...(await site()), 's1', 'absent'])).results).toEqual({
      s1: 'right',
      absent: 'unsure',
    });
    expect(await mark([...(await site()), 's1', '--form', form])).toMatchObject({
      status: 0,
      results: { s1: 'right' },
    });
  });

  slowTest('gives a row and a page for each, in which their text stays text', async () => {
    const reports = join(folderOf(), 'feedback');
    const { stdout, stderr } = await sameDeal([
      'mark',
      ...(await site()),
      's1',
      '=é',
      '--csv',
      '--bom',
      '--reports',
      reports,
    ]);
    expect([stdout[0], ...csvParse(stdout.slice(1))]).toMatchObject([
      '\uFEFF',
      { submission: 's1', verdict: 'right', games: '96', message: '' },
      { submission: "'=é", verdict: 'wrong', check: 'outcome', outcome: 'fail', trick: 'pass' },
    ]);
    expect(stderr).toMatch(/2 of 2: .*\n1 right, 1 wrong, 0 could not tell/);
    expect(readdirSync(reports).sort()).toEqual(['s1.html', 'é.html']);
    const page = readFileSync(join(reports, 'é.html'), 'utf8');
    expect(page).toMatch(
      /It failed in \d+ of 96 games.*&lt;img src=x.*<mark>.*user wins.*it's a draw/s,
    );
    expect(page).not.toMatch(/<script|<img|(href|src)="[^#]/);
  });
});

test.each([
  [[], 'Name a submission'],
  [['--all', 'package.json'], 'is not a folder'],
  [['a', '--run', 'a', '--url', 'http://localhost/'], 'cannot be used with'],
  [['a', '--run', 'a', '--form', 'game.html'], 'cannot be used with'],
  [['a', '--forbid', 'a', '--forbid', 'b, c!'], '"c!" is not the name of a function'],
  [['a', '--bom'], '--bom goes with --csv'],
  [['a', '--run', 'a | b'], 'no shell'],
  [['a', '--run', 'a "b'], 'not closed'],
  [['a', '--run', 'a {file}'], '{path}'],
  [['a', '--url', 'localhost/game.php'], 'not a web address'],
  [['a', '--form', 'game.html'], 'Cannot read the form'],
  [['a', '--path', '../lab'], 'not a path inside'],
  [['a', '--no-sandbox', '--out', 'no/such/marks.csv'], 'Cannot write'],
  [['a', '--timeout', '0'], 'from 0.1 to 600'],
  [['a', '--games', 'many'], 'whole number'],
  [['a', '--no-sandbox', '--reports', 'package.json'], 'Cannot write feedback'],
])('%j is refused at once', async (args, words) => {
  expect(await sameDeal(['mark', ...args])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});
