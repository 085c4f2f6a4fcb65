import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readProc } from '../../../src/shared/cli/processes.ts';
import { pythonBot, STARTER, useBotFolders } from '../../support/bots.ts';
import { COMMAND, runProgram, sameDeal } from '../../support/server.ts';
import { sample, slowTest } from '../../support/suite.ts';

const botFolder = useBotFolders();
const SEEDED = ['--seed', 'monday', '--games', '12'];
const ONE_LINE = 'and the rest to stderr';

/** Each child leaves a log with its id, as the bot does. The second leaves the process group. */
const startChildren = (...sessions) =>
  sessions
    .map(
      (isOwn) =>
        `open(f"{subprocess.Popen(['sleep', '600'], start_new_session=${isOwn}).pid}.log", "w")`,
    )
    .join('\n');
const WITH_CHILD = startChildren('False');
const WITH_CHILDREN = startChildren('False', 'True');

/** A process that has ended stays in /proc, in state Z, until somebody collects it. */
const isRunning = (pid) => /\) [^Z]/.test(readProc(`${pid}/stat`));
const expectNoneLeft = (bot) => expect.poll(() => bot.pids().filter(isRunning)).toEqual([]);

test.each(
  sample(
    [
      ['crashes', { each: '1 / 0' }, ['ZeroDivisionError', 'exited with status 1']],
      [
        'lays a card that it lacks',
        { start: 'move = lambda _: {"type": "play", "rank": "A", "cards": ["AH", "AH"]}' },
        ['at turn 1', 'AH is', 'It sent: {"type": "play", "rank": "A", "cards": ["AH", "AH"]}'],
      ],
      ['prints a debug line', { each: 'print("thinking\\x1b")' }, ['thinking\\u001b', ONE_LINE]],
      ['floods', { start: 'while True: print("x" * 999, end="")' }, ['over 16 KiB', 'xx…']],
      [
        'answers the finished view',
        { each: `if not view["awaiting"]: print('{"type":"pass"}', flush=True)` },
        ['{"type":"pass"}', ONE_LINE],
      ],
      [
        'answers twice',
        { each: 'if view["awaiting"]: print(json.dumps(move(view)), flush=True)' },
        [ONE_LINE],
      ],
      ['floods with moves', { start: `while True: print('{"type":"pass"}')` }, [ONE_LINE]],
      ['floods with blank lines', { start: 'while True: print()' }, ['only white space']],
      [
        'exits after one game',
        { each: 'if not view["awaiting"]: sys.exit()' },
        ['keep reading until the input ends'],
      ],
      ['is killed', { each: 'os.kill(os.getpid(), 9)' }, ['ended by SIGKILL']],
      [
        'passes on its own turn',
        { start: 'move = lambda _: {"type": "pass"}' },
        ['There is no play to call or pass'],
      ],
      [
        'misspells a field',
        { start: 'move = lambda _: {"type": "play", "card": "AH"}' },
        ['Did you mean "cards"?'],
      ],
      [
        'sends another step',
        { start: 'move = lambda _: {"type": "pass", "step": 3}' },
        ['for step 3, but the view is step 0'],
      ],
      [
        'prints a Python dict',
        { each: 'print(move(view))' },
        ['one line of JSON, such as {"type"'],
      ],
    ],
    4,
  ),
)('a bot that %s is told so, and leaves no process', async (_, { start = '', each }, parts) => {
  const bot = botFolder(pythonBot({ start: `${WITH_CHILD}\n${start}`, each }));
  const { status, stdout, stderr } = await bot.match(SEEDED);
  expect([status, stdout]).toEqual([2, '']);
  for (const part of ['The bot, "python3 bot.py", stopped the match', '--only', ...parts])
    expect(stderr).toContain(part);
  expect(bot.pids().length).toBeGreaterThan(1);
  await expectNoneLeft(bot);
});

// These never answer, so the short time limit races with nothing.
test.each(
  sample([
    ['forgets to flush', STARTER.replace(', flush=True', '')],
    ['hangs', pythonBot({ start: WITH_CHILD, each: 'while True: pass' })],
    ['never reads', pythonBot({ start: 'time.sleep(600)' })],
    ['waits for all its input', pythonBot({ start: 'sys.stdin.read()' })],
    ['floods stderr', pythonBot({ start: 'while True: print("x" * 999, file=sys.stderr)' })],
  ]),
)('a bot that %s is told to flush', async (_, code) => {
  const bot = botFolder(code);
  const { status, stderr } = await bot.match(['--timeout', '1'], { PYTHONUNBUFFERED: '' });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/nothing for 1 second.*\n.*flush/)]);
  expect(stderr.length).toBeLessThan(2 ** 21);
  await expectNoneLeft(bot);
});

slowTest('a line with no end is shown', async () => {
  const { stderr } = await sameDeal(['match', '--run', "sh -c 'printf {}; exec sleep 600'"]);
  expect(stderr).toContain('It sent: {}\n  End it with a line break.');
});

slowTest('too much stderr is cut, and the match goes on', async () => {
  const each = 'if view["step"] == 1: print("x" * 2**22, file=sys.stderr)';
  const { status, stderr } = await botFolder(pythonBot({ each })).match(['--games', '1']);
  expect([status, stderr]).toEqual([
    0,
    expect.stringContaining('x\nsame-deal: That is over 1 MiB'),
  ]);
  expect(stderr.length).toBeLessThan(2 ** 22);
});

test.each(
  sample([
    ['no-such-bot', '(ENOENT).\n  Install it or check its path'],
    ['./bot.py', '(EACCES).\n  Make it executable'],
    ['./bot.py/x', '(ENOTDIR)'],
  ]),
)('a second bot "%s" that cannot start is named', async (command, message) => {
  const bot = botFolder();
  const { status, stderr } = await bot.match(['--run', command]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`Bot 2, "${command}", stopped`)]);
  expect(stderr).toContain(message);
  await expectNoneLeft(bot);
});

test.each(
  sample([
    ['a move', 'view["awaiting"] and view["seat"] == 2 and len(view["hand"]) > 20'],
    ['the end', 'not view["awaiting"] and view["seat"] == 2'],
  ]),
)('after a fault at %s, the command shown plays that game alone', async (_, condition) => {
  const each = `if ${condition}: sys.exit("lost: " + " ".join(view["hand"]) + str(view["turns"]))`;
  const bot = botFolder(pythonBot({ each }));
  const run = `python3 bot.py "it's" $(touch\\ oops)`;
  const args = ['--seed=--a "b" $(touch oops)', '--seats=5', '--against=hard', '--games=40'];
  const first = await sameDeal(['match', '--run', run, '--timeout=60', '--jobs=1', ...args], {
    cwd: bot.cwd,
    env: { npm_command: '' },
  });
  const [command] = /(?<=^ +)same-deal match .*/m.exec(first.stderr);

  const define = `same-deal() { '${process.execPath}' '${COMMAND}' "$@"; }`;
  const before = bot.pids().length;
  const again = await runProgram('bash', ['-c', `${define}\n${command}`], { cwd: bot.cwd });
  const facts = ({ stderr }) => [/^lost: .*/m.exec(stderr)[0], /in game .*/.exec(stderr)[0]];
  expect(facts(again)).toEqual(facts(first));
  expect(bot.pids()).toHaveLength(before + 1);
  expect(existsSync(join(bot.cwd, 'oops'))).toBe(false);
});

describe('at the end of a match', () => {
  test('a bot has time to save, and its children are ended', async () => {
    const end = 'open("saved", "w").write("yes")\nprint("bye")\nsys.exit(1)';
    const bot = botFolder(pythonBot({ start: WITH_CHILDREN, end }));
    expect((await bot.match(['--games', '1'])).status).toBe(0);
    expect(readFileSync(join(bot.cwd, 'saved'), 'utf8')).toBe('yes');
    await expectNoneLeft(bot);
  });

  slowTest('a bot that will not exit is ended', async () => {
    const bot = botFolder(pythonBot({ end: 'time.sleep(600)' }));
    expect((await bot.match(['--games', '1', '--timeout', '10'])).status).toBe(0);
    await expectNoneLeft(bot);
  });
});

describe('a match that is cut short leaves no process', () => {
  async function startMatch(args, each = '') {
    const start = `${WITH_CHILDREN}\nprint("ready", file=sys.stderr)`;
    const bot = botFolder(pythonBot({ start, each }));
    const words = [COMMAND, 'match', '--run=python3 bot.py', '--timeout=60', ...args];
    const child = spawn(process.execPath, words, { cwd: bot.cwd });
    const exited = once(child, 'exit');
    await once(child.stderr, 'data');
    return { bot, child, status: exited.then(([status]) => status) };
  }

  test.each(
    sample([
      ['SIGINT', 130],
      ['SIGTERM', 143],
      ['SIGHUP', 129],
    ]),
  )('by %s', async (signal, expected) => {
    const { bot, child, status } = await startMatch([], 'time.sleep(600)');
    child.kill(signal);
    expect(await status).toBe(expected);
    expect(bot.pids()).toHaveLength(3);
    await expectNoneLeft(bot);
  });

  slowTest('by the closing of stderr', async () => {
    const { bot, child, status } = await startMatch(['--games=1000000'], 'print(file=sys.stderr)');
    child.stderr.destroy();
    expect(await status).toBe(141);
    await expectNoneLeft(bot);
  });

  slowTest('by the closing of stdout', async () => {
    const { bot, child, status } = await startMatch(['--games=8', '--json']);
    child.stdout.destroy();
    expect(await status).toBe(0);
    await expectNoneLeft(bot);
  });
});
