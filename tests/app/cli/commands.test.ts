import { existsSync, readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { paint } from '../../../src/shared/cli/output.ts';
import { fixture } from '../../support/fixtures.ts';
import { COMMAND, runProgram, sameDeal } from '../../support/server.ts';
import { sample, slowTest } from '../../support/suite.ts';

const [{ path, game: hello }] = fixture('permalinks.json');
const printed = (stdout) => ({ status: 0, stdout, stderr: '' });

describe('help', () => {
  const COMMANDS =
    'play replay simulate odds race check mark serve backup match hide-score forget prune'.split(
      ' ',
    );

  test.each([[[]], [['help']], [['--help']], [['-h']], [['help', 'deal']]])(
    '%j lists every command',
    async (args) => {
      const { status, stdout } = await sameDeal(args);
      const listed = stdout.split(/Commands:|Examples:/)[1].match(/(?<=^ {2})[a-z-]+/gm);
      expect([status, listed]).toEqual([0, [...COMMANDS, 'help']]);
    },
  );

  test.each(sample(COMMANDS, 3))('for %s has its usage and an example', async (name) => {
    const help = await sameDeal([name, '--help']);
    expect(help).toEqual(
      printed(
        expect.stringMatching(`^Usage: same-deal ${name} [^]*Examples:\n +same-deal ${name}`),
      ),
    );
    expect(await sameDeal(['help', name])).toEqual(help);
  });

  slowTest.each(['play', 'replay', 'simulate', 'odds', 'race'])(
    'for %s has examples that run',
    async (name) => {
      const examples = (await sameDeal(['help', name])).stdout.match(/(?<=^ +same-deal ).*/gm);
      for (const line of examples) expect((await sameDeal(line.split(' '))).status).toBe(0);
    },
  );
});

test.each(['--version', '-v'])('%s prints the package’s version', async (flag) => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await sameDeal([flag])).toEqual(printed(`${version}\n`));
});

test('a command may be in capitals, and a value may be blank or repeated', async () => {
  const args = ['PLAY', 'RBR', '--scoring=', '--seed=hello', '--seed', ' ', '--seed=hello'];
  expect(await sameDeal(args)).toEqual(printed(hello.transcript));
});

test.each(['-v', '--json'])('a seed may be %s', async (seed) => {
  const { stdout } = await sameDeal(['play', 'RBR', `--seed=${seed}`, '--json']);
  expect(JSON.parse(stdout).seed).toBe(seed);
});

test('a blank option gives way to its variable', async () => {
  const { stderr } = await sameDeal(['serve', '--port='], { env: { PORT: 'http' } });
  expect(stderr).toContain('"http" is not a port');
});

test.each([
  [['deal'], "Unknown command 'deal'"],
  [['simulate'], 'Give your colours'],
  [['odds', '--json', '--csv'], 'cannot be used with'],
  [['odds', '--a\nb'], '--a\\u000ab'],
  [['replay', 'a', 'b'], '"b" is one argument too many'],
  [['serve', '8080'], '"8080"'],
  [['play'], 'Name your colours'],
  [['play', 'red', 'grean', 'red'], '"grean"'],
  [['play', 'RBR', '--sead', '1'], "'--sead' (did you mean --seed?)"],
  [['play', 'RBR', '--seed'], "'--seed <seed>' argument missing"],
  [['play', 'RBR', '--seed', '--json'], '--seed needs a value'],
  [['play', 'RBR', '--seed=1', '--seed=2'], 'given twice'],
  [['play', 'RBR', '--seed', 'a\nb'], 'control character'],
  [['play', 'RBR', '--deck', 'no-such-file'], 'Cannot read the deck file'],
  [['play', 'RBR', '--deck', '-'], 'over 16 KiB'],
  [['replay', path.slice(0, -1)], 'cut short'],
  [['serve', '--port', 'http'], 'not a port'],
  [['serve', '--public-url', 'cards.test/games'], 'not a public URL'],
  [['hide-score', 'Ada'], 'replay link'],
  [['backup'], 'Give the name of a new file'],
  [['backup', 'package.json'], 'exists already'],
  [['backup', 'new.db', '--data-dir', 'no-such-folder'], 'no saved games'],
])('%j is refused in one line', async (args, message) => {
  const { status, stdout, stderr } = await sameDeal(args, { input: 'AH '.repeat(6000) });
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^same-deal: .+\n$/);
  expect(stderr).toContain(message);
});

test.skipIf(!existsSync('/dev/full')).each(['play RBR --seed 1', 'odds', '--help'])(
  '%s onto a full disk is one line',
  async (args) => {
    const script = `"$0" "$1" ${args} >/dev/full`;
    expect(await runProgram('sh', ['-c', script, process.execPath, COMMAND])).toMatchObject({
      status: 2,
      stderr: 'same-deal: Cannot write the output (ENOSPC). Check where it is sent.\n',
    });
  },
);

describe('colour', () => {
  const { isTTY } = process.stdout;
  afterEach(() => {
    process.stdout.isTTY = isTTY;
    vi.unstubAllEnvs();
  });

  test.each([
    [true, undefined, '\u001B[31mQ♦\u001B[39m'],
    [true, '1', 'Q♦'],
    [false, undefined, 'Q♦'],
  ])('with terminal %s and NO_COLOR %s', (terminal, noColor, expected) => {
    process.stdout.isTTY = terminal;
    vi.stubEnv('TERM', 'xterm').stubEnv('NO_COLOR', noColor);
    expect(paint('red', 'Q♦')).toBe(expected);
  });
});
