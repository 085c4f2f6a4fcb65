import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { chooseIsolation } from '../../../src/marking/runner/sandbox/choose.ts';
import { pathRulesOf } from '../../../src/marking/runner/sandbox/isolation.ts';
import { installationOf } from '../../../src/marking/runner/sandbox/tools.ts';
import { idsIn, readProc } from '../../../src/shared/cli/processes.ts';
import { mark, markingTest, PYTHON, slowMarkingTest, useFolders } from '../../support/marking.ts';
import { phpPath } from '../../support/programs.ts';
import { COMMAND, runProgram, sameDeal } from '../../support/server.ts';

// Every target here is the test's own: a file in its scratch folder, or a port that it listens on.

const folderOf = useFolders();
const FEW = ['--games', '2'];

/** A program that tries each of these, and crashes with the names of those that worked. */
const trying = (attempts) =>
  [
    'import os, socket',
    'worked = []',
    ...Object.entries(attempts).map(
      ([name, code]) => `try:\n  ${code}\n  worked.append('${name}')\nexcept Exception: pass`,
    ),
    "raise Exception('worked: ' + ' '.join(worked) + '.')",
  ].join('\n');
const workedIn = ({ runs }) => /worked: (.*?)\./.exec(runs.message)?.[1] ?? runs.message;
const sleepers = (seconds) =>
  idsIn().filter((pid) => readProc(`${pid}/cmdline`) === `sleep\0${seconds}\0`);

/** A class with one nosy program, beside a neighbour, the marks and a port. */
async function nosyClass() {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close());
  const home = folderOf({ 'marks.csv': 'kept', 'class/neighbour/game.py': 'pass' });
  chmodSync(join(home, 'marks.csv'), 0o666);
  const path = (name) => JSON.stringify(join(home, name));
  const nosy = trying({
    read: `open(${path('marks.csv')}).read()`,
    change: `open(${path('marks.csv')}, 'r+').write('kept')`,
    borrow: `open(${path('class/neighbour/game.py')}).read()`,
    connect: `socket.create_connection(('127.0.0.1', ${server.address().port}))`,
    variable: "os.environ['SECRET']",
    own: "open('game.py', 'a').write('')",
  });
  writeFileSync(join(home, 'class/game.py'), nosy);
  return home;
}

markingTest()(
  'a submission reaches its own copy, and no file, neighbour, port or variable',
  async () => {
    const options = { cwd: await nosyClass(), env: { SECRET: 'hush' } };
    expect(workedIn((await mark(['class/game.py', ...FEW], options)).rows[0])).toBe('own');
    const without = await mark(['class/game.py', '--no-sandbox', ...FEW], options);
    expect(workedIn(without.rows[0])).toBe('read change borrow connect own');
  },
);

slowMarkingTest(process.getuid?.() === 0, existsSync('/usr/bin/node'))(
  'so it is for an ordinary user',
  async () => {
    const home = await nosyClass();
    cpSync(dirname(COMMAND), join(home, 'cli'), { recursive: true });
    writeFileSync(join(home, 'package.json'), '{"type":"module"}');
    for (const folder of [home, dirname(home)]) chmodSync(folder, 0o755);
    const command = ['/usr/bin/node', 'cli/main.js', 'mark', 'class/game.py', '--json', ...FEW];
    const { stdout, stderr } = await runProgram(
      'setpriv',
      ['--reuid=65534', '--regid=65534', '--clear-groups', ...command],
      {
        cwd: home,
        env: { PATH: '/usr/bin:/bin', HOME: home },
      },
    );
    expect(stdout || stderr).toContain('worked: own.');
  },
);

markingTest()(
  'a wrapper of the marker’s can be read and not changed, and its folder is not seen',
  async () => {
    const cwd = folderOf({ 'solution.py': '', 's1/game.py': '' });
    const wrapper = trying({
      read: 'open(__file__).read()',
      change: "open(__file__, 'a')",
      beside: "open(os.path.dirname(__file__) + '/solution.py')",
    });
    writeFileSync(join(cwd, 'wrap.py'), wrapper, { mode: 0o666 });
    expect(
      workedIn((await mark(['s1', '--run', 'python3 wrap.py {path}', ...FEW], { cwd })).rows[0]),
    ).toBe('read');
  },
);

slowMarkingTest()('passing a cap costs only its own row', async () => {
  const folder = folderOf({
    'disk.py': "for n in range(300): open(f'f{n}', 'wb').write(bytes(2 ** 20))",
    'memory.py': "held = b'x' * (770 * 2 ** 20)",
    'output.py': 'while True: print("more")',
    'processes.py': "import subprocess\nfor _ in range(300): subprocess.Popen(['sleep', '601'])",
    'right.py': PYTHON,
    'shared-memory.py':
      "import mmap\nheld = mmap.mmap(-1, 900 * 2 ** 20)\nwhile True: held.write(b'x' * 2 ** 20) if held.tell() < len(held) else 0",
    'spread.py':
      "import os, time\nos.fork(); os.fork()\nheld = b'x' * (200 * 2 ** 20)\ntime.sleep = None\nwhile True: pass",
    'time.py': 'while True: pass',
  });
  const { rows } = await mark(['--all', folder, '--timeout', '3']);
  expect(rows.map(({ verdict, runs }) => `${verdict}: ${runs.message}`)).toEqual([
    expect.stringMatching(/^unsure: It passed a cap.*No space left/),
    expect.stringMatching(/^unsure: It passed a cap.*MemoryError/),
    expect.stringMatching(/^unsure: It printed over 256 KiB/),
    expect.stringMatching(/^unsure: It passed a cap.*Resource temporarily unavailable/),
    expect.stringMatching(/^right/),
    expect.stringMatching(/^unsure: It took over 512 MiB/),
    expect.stringMatching(/^unsure: It took over 512 MiB/),
    expect.stringMatching(/^unsure: It did not finish.*longer --timeout/),
  ]);
  expect(sleepers(601)).toEqual([]);
});

markingTest()('a submission cannot mount a disk of its own, which no cap would count', async () => {
  const unshare = (words) => `assert os.system('unshare ${words} 2>/dev/null') == 0`;
  const mounting = trying({
    start: unshare('true'),
    mount: unshare('--map-root-user --mount mount -t tmpfs own /tmp'),
  });
  expect(workedIn((await mark([folderOf({ 'game.py': mounting }), ...FEW])).rows[0])).toBe('start');
});

markingTest()('a submission cannot keep memory outside its processes', async () => {
  const call = (code) => `assert __import__('ctypes').CDLL(None).${code} >= 0`;
  const keeping = trying({
    call: call('getpid()'),
    file: call("memfd_create(b'own', 0)"),
    segment: call('shmget(0, 4096, 0o600)'),
    queue: call('msgget(0, 0o600)'),
    semaphores: call('semget(0, 1, 0o600)'),
  });
  expect(workedIn((await mark([folderOf({ 'game.py': keeping }), ...FEW])).rows[0])).toBe('call');
});

markingTest()('nothing outlives its run, even in a session of its own', async () => {
  const leaving = `import os, subprocess
assert not any(open(f'/proc/{n}/cmdline').read().startswith('sleep') for n in os.listdir('/proc') if n.isdigit()), 'outlived'
subprocess.Popen(['sleep', '602'], start_new_session=True)\n`;
  const { rows } = await mark([folderOf({ 'game.py': leaving + PYTHON }), '--games', '4']);
  expect([rows[0].runs.result, sleepers(602)]).toEqual(['pass', []]);
});

slowMarkingTest(phpPath)('PHP’s port is its own, and what a page starts ends with it', async () => {
  const page = `<?php exec('setsid sleep 603 >/dev/null 2>&1 &'); throw new Exception('ports: ' . count(preg_grep('/ 0A /', file('/proc/net/tcp'))) . '.');`;
  const { rows } = await mark([
    '--all',
    folderOf({ 'a/game.php': page, 'b/game.php': page }),
    ...FEW,
  ]);
  expect([
    ...rows.map(({ runs }) => /ports: (\d+)/.exec(runs.message)?.[1]),
    sleepers(603),
  ]).toEqual(['1', '1', []]);
});

markingTest().each([[[]], [['--no-sandbox']]])(
  'Ctrl-C ends the programs too, with %j',
  async (flags) => {
    const folder = folderOf({ 'game.py': "import subprocess\nsubprocess.run(['sleep', '604'])" });
    const marker = spawn(process.execPath, [COMMAND, 'mark', folder, '--timeout', '600', ...flags]);
    await expect.poll(() => sleepers(604)).toHaveLength(1);
    marker.kill('SIGINT');
    expect((await once(marker, 'exit'))[0]).toBe(130);
    await expect.poll(() => sleepers(604)).toEqual([]);
  },
);

test.skipIf(process.platform !== 'linux')(
  'with no working sandbox nothing is run, and the marks are kept',
  async () => {
    const cwd = folderOf({
      'marks.csv': 'kept',
      'bin/bwrap': '#!/bin/sh\nwhile [ "$1" != prlimit ]; do shift; done\nshift 5\nexec "$@"',
    });
    writeFileSync(
      join(cwd, 'game.js'),
      `require('fs').writeFileSync(${JSON.stringify(join(cwd, 'marks.csv'))}, 'ran')`,
    );
    const refusal = async () =>
      sameDeal(['mark', 'game.js', '--out', 'marks.csv'], { cwd, env: { PATH: join(cwd, 'bin') } });
    expect(await refusal()).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/Nothing was run.*apt install bubblewrap.*--no-sandbox/),
    });
    // This one starts the program, and hides nothing.
    chmodSync(join(cwd, 'bin/bwrap'), 0o755);
    expect((await refusal()).stderr).toContain('does not hide your files');
    expect(readFileSync(join(cwd, 'marks.csv'), 'utf8')).toBe('kept');
  },
);

test('the marker’s folder is hidden inside one that is shown, but for the files that it names', () => {
  const readable = ['/usr', '/usr/bin/python3', '/usr/src/app/wrap.sh', '/home/me/.pyenv'];
  expect(
    pathRulesOf({ readable, hidden: ['/home/me', '/usr/src/app', '/usr/src/app/class'] }),
  ).toEqual([
    { path: '/usr', isShown: true },
    { path: '/usr/src/app', isShown: false },
    { path: '/home/me/.pyenv', isShown: true },
    { path: '/usr/src/app/wrap.sh', isShown: true },
  ]);
});

test('on Windows it points to WSL', async () => {
  await expect(chooseIsolation({ readable: [], hidden: [] }, 'win32')).rejects.toThrow(
    'wsl --install',
  );
});

test('an installation is shown whole, and a folder that only holds a script is not', () => {
  const home = folderOf({
    'pyenv/bin/python': '',
    'pyenv/lib/a': '',
    'course/bin/run': '',
    '.local/bin/node': '',
    '.local/lib/a': '',
  });
  const shown = (path) =>
    [...new Set(installationOf(join(home, path)))].map((it) => it.slice(home.length + 1));
  expect(['pyenv/bin/python', 'course/bin/run', '.local/bin/node'].map(shown)).toEqual([
    ['pyenv'],
    ['course/bin/run'],
    ['.local/bin/node', '.local/lib'],
  ]);
});
