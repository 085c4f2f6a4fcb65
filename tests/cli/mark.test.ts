import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join, resolve } from 'node:path';
import { csvParse } from 'd3-dsv';
import { describe, expect, onTestFinished, test } from 'vitest';
import { play } from '../../src/library/index.ts';
import { fixtureText } from '../support/fixtures.ts';
import { phpPath } from '../support/programs.ts';
import { COMMAND, sameDeal } from '../support/server.ts';
import { scratchFolder } from '../support/storage.ts';
import { isFull, slowTest } from '../support/suite.ts';

const SUBMISSIONS = resolve('tests/fixtures/submissions');
const PYTHON = fixtureText('submissions/python-right/game.py');
const PHP = fixtureText('submissions/php-right/lab/game.php');
const HANDOUT = /```html\n(.*?)```/s.exec(readFileSync('docs/lecturers.md', 'utf8'))[1];
const phpTest = test.skipIf(!phpPath);
const slowPhpTest = test.skipIf(!phpPath || !isFull);
const root = scratchFolder();

function folderOf(files) {
  const folder = join(root, `${readdirSync(root).length}`);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Each row as `verdict` and the codes that failed, and its checks by code. */
async function mark(args, options) {
  const { status, stdout, stderr } = await sameDeal(['mark', '--json', ...args], options);
  const rows = JSON.parse(stdout).map((row) => ({
    ...row,
    ...Object.fromEntries(row.checks.map((check) => [check.code, check])),
    result: [
      row.verdict,
      ...row.checks.filter((it) => it.result === 'fail').map((it) => it.code),
    ].join(' '),
  }));
  return {
    status,
    stderr,
    rows,
    results: Object.fromEntries(rows.map((row) => [row.submission, row.result])),
  };
}

const isAlive = (pid) =>
  existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));

slowTest('Python is given its pick in the form that it takes', async () => {
  const { status, rows, results } = await mark(['python-right', 'python-ten-swaps'], {
    cwd: SUBMISSIONS,
  });
  expect([status, results]).toEqual([
    1,
    { 'python-right': 'right', 'python-ten-swaps': 'wrong shuffle' },
  ]);
  expect(rows.map(({ games, runs }) => [games, runs.message])).toEqual([
    [96, expect.stringContaining('three lines')],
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
      floods: 'wrong runs',
      handout: 'right',
      hangs: 'wrong runs',
      session: 'right',
    });
    expect(rows[0].runs).toMatchObject({
      failed: 48,
      message: expect.stringMatching(/black red black.*undefined function nothing\(\) in game.php/),
    });
  });

  test('is the marker’s fault if it is not installed', async () => {
    const { status, rows } = await mark([`${SUBMISSIONS}/php-right`], { env: { PATH: root } });
    expect([status, rows[0].runs]).toMatchObject([
      2,
      { result: 'unsure', message: expect.stringContaining('Install PHP') },
    ]);
  });
});

slowTest(
  'one that hangs, floods, crashes or is absent costs only its own row, and leaves nothing behind',
  async () => {
    const log = join(root, 'log.txt');
    const note = (what) => `open(${JSON.stringify(log)}, 'a').write(str(${what}) + '\\n')`;
    const folder = folderOf({
      'crashes/game.py': 'print(1 // 0)',
      'floods/game.py': 'while True: print("more")',
      'hangs/game.py': `import subprocess, time\n${note("subprocess.Popen(['sleep', '600']).pid")}\ntime.sleep(600)`,
      'java/Game.java': '',
      'nosy/game.py': `import os, sys\nopen('litter', 'w')\nsys.exit(os.environ.get('SECRET', 'no secret'))`,
      'silent/game.py': 'print("Hello")',
    });
    mkdirSync(join(folder, 'empty'));
    const { status, rows } = await mark(['--all', folder, '--timeout', '1'], {
      env: { SECRET: 'hush' },
    });
    expect([status, ...rows.map(({ runs }) => `${runs.result}: ${runs.message}`)]).toEqual([
      2,
      expect.stringMatching(/^fail: .*ZeroDivisionError/),
      'unsure: It has no files.',
      expect.stringMatching(/^fail: It printed over 256 KiB/),
      expect.stringMatching(/^fail: It had not finished after 1 s/),
      expect.stringMatching(/^unsure: .*--run/),
      expect.stringMatching(/^fail: .*no secret/),
      expect.stringMatching(/^fail: It printed no game/),
    ]);
    const sleepers = readFileSync(log, 'utf8').trim().split('\n');
    expect(sleepers.length).toBeLessThanOrEqual(3);
    expect([sleepers.filter(isAlive), readdirSync(join(folder, 'nosy'))]).toEqual([
      [],
      ['game.py'],
    ]);
  },
);

test('Ctrl-C ends the programs too', async () => {
  const log = join(root, 'pid.txt');
  const folder = folderOf({
    'game.py': `import os, time\nopen(${JSON.stringify(log)}, 'w').write(f'{os.getpid()} {os.getcwd()}')\ntime.sleep(600)`,
  });
  const marker = spawn(process.execPath, [COMMAND, 'mark', folder, '--timeout', '600']);
  await expect.poll(() => existsSync(log) && readFileSync(log, 'utf8')).toBeTruthy();
  marker.kill('SIGINT');
  expect((await once(marker, 'exit'))[0]).toBe(130);
  const [pid, scratch] = readFileSync(log, 'utf8').split(' ');
  await expect.poll(() => [isAlive(pid), existsSync(scratch)]).toEqual([false, false]);
});

slowTest('a seed from the clock is no fault, and a fixed one is', async () => {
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

slowTest('--run fills in its words, and gives none to a shell', async () => {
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
  const missing = await mark(['a b; c.py', '--run', 'no-such-program {path}'], { cwd });
  expect([missing.status, missing.rows[0].runs.result]).toEqual([2, 'unsure']);
});

slowTest('JavaScript that asks one question at a time is answered one at a time', async () => {
  const library = JSON.stringify(resolve('build/library/index.js'));
  const folder = folderOf({
    'game.mjs': `import { createInterface } from 'node:readline/promises';
      import { play } from ${library};
      const lines = createInterface(process.stdin, process.stdout);
      const user = [await lines.question('? '), await lines.question('? '), await lines.question('? ')];
      lines.close();
      console.log(play({ user }).transcript);`,
  });
  expect((await mark([folder, '--games', '12'])).rows).toMatchObject([
    { runs: { result: 'pass' }, trick: { result: 'pass' } },
  ]);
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
    const reports = join(root, 'feedback');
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
  [['a', '--run', 'a | b'], 'no shell'],
  [['a', '--run', 'a "b'], 'not closed'],
  [['a', '--run', 'a {file}'], '{path}'],
  [['a', '--url', 'localhost/game.php'], 'not a web address'],
  [['a', '--form', 'game.html'], 'goes with --url'],
  [['a', '--timeout', '0'], 'from 0.1 to 600'],
  [['a', '--games', 'many'], 'whole number'],
  [['a', '--reports', 'package.json'], 'Cannot write feedback'],
])('%j is refused at once', async (args, words) => {
  expect(await sameDeal(['mark', ...args])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});
