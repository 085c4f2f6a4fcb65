import { writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { match as libraryMatch } from 'same-deal/cheat';
import { describe, expect, test } from 'vitest';
import { parseReplayCode } from '../../../src/cheat/link/code.ts';
import { dealFrom } from '../../../src/cheat/rules.ts';
import { hexDigest } from '../../../src/shared/digest.ts';
import { call, json, ORIGIN, post } from '../../support/api.ts';
import { pythonBot, STARTER, useBotFolders } from '../../support/bots.ts';
import { blocksOf } from '../../support/docs.ts';
import { bubblewrapPath } from '../../support/programs.ts';
import { COMMAND, runProgram, sameDeal } from '../../support/server.ts';
import { useStorage } from '../../support/storage.ts';
import { isFull, sample, slowTest } from '../../support/suite.ts';

useStorage();
const botFolder = useBotFolders();
const SEEDED = ['--seed', 'monday', '--json'];
const resultOf = async (running) => JSON.parse((await running).stdout);
const gameOf = (row) => parseReplayCode(row.permalink.split('/').at(-1));

/** Splits one process's lines into its games. */
const gamesIn = (lines) =>
  lines
    .join('\n')
    .split(/(?<=^.*"finished".*)\n/m)
    .map((game) => game.split('\n').map((line) => JSON.parse(line)));

test('exactly so many games are played, each deal from every seat, by a process for each', async () => {
  const bot = botFolder();
  const { games, share, rules, against } = await resultOf(bot.match(['--games', '7', ...SEEDED]));
  expect([against, rules]).toEqual([
    'normal',
    { seats: 4, packs: 1, claims: 'adjacent', ends: 'first-out' },
  ]);
  expect(games.map((game) => game.seat)).toEqual([0, 1, 2, 3, 0, 1, 2]);
  const seeds = games.map((game) => game.seed);
  expect(seeds.map((seed) => seeds.indexOf(seed))).toEqual([0, 0, 0, 0, 4, 4, 4]);
  expect(share).toBe(games.filter((game) => game.place === 1).length / 7);

  const seatsOfEach = bot.lines().map((lines) => gamesIn(lines).map(([{ seat }]) => seat));
  expect(seatsOfEach.sort()).toEqual([[0, 0], [1, 1], [2, 2], [3]]);
});

test('a seed gives the same bytes, however many games are played at once', async () => {
  // Python orders a set of text differently in each run, unless it is told not to.
  const bot = botFolder(STARTER.replace('max(view["ranks"]', 'max(set(view["ranks"])'));
  const drawn = await bot.match(['--games', '12', '--json', '--jobs', '4']);
  const { seed } = JSON.parse(drawn.stdout);
  expect(seed).toMatch(/^[0-9a-f]{32}$/);
  const again = await bot.match(['--games', '12', '--json', '--jobs', '1', '--seed', seed]);
  expect(again.stdout).toBe(drawn.stdout);
  expect(again.stderr).toMatch(/^(Played .*\n)*Played 12 of 12 in [\d.]+ s\.\n$/);
});

test.each(
  sample([
    { claims: 'same', ends: 'two-left', level: 'hard', seats: 5 },
    { level: 'expert', ends: 'first-out' },
    { level: 'easy', ends: 'first-out', packs: 2, seats: 7, claims: 'ascending' },
  ]),
)('from seat 0, a bot is sent what the API sends, under %o', async ({ level, ...rules }) => {
  const bot = botFolder(
    pythonBot({ each: 'if view["awaiting"]: print(json.dumps(move(view)), file=sys.stderr)' }),
  );
  const options = Object.entries(rules).map(([name, value]) => `--${name}=${value}`);
  const played = await bot.match(['--games=1', `--against=${level}`, ...options, ...SEEDED]);
  const [row] = JSON.parse(played.stdout).games;

  const views = [await json(post('/api/cheat/games', { level, seed: row.seed, ...rules }))];
  for (const line of played.stderr.match(/^\{.*/gm)) {
    const { id, step } = views.at(-1);
    views.push(await json(post(`/api/cheat/games/${id}/moves`, { ...JSON.parse(line), step })));
  }
  expect(gamesIn(bot.lines()[0])).toEqual([
    views.map(({ id, seed, commitment, permalink, ...view }) => view),
  ]);
  const [stored, linked] = await Promise.all(
    [views.at(-1).permalink, row.permalink].map((link) => json(call(`${link}.json`))),
  );
  expect(linked.moves).toEqual(stored.moves);
  expect([row.turns, row.place]).toEqual([stored.moves.length, stored.seats[0].place]);
});

test('no line holds a card that its seat has not seen, and nothing holds a seed', async () => {
  const start = `print(os.environ, open(f"/proc/{os.getppid()}/cmdline").read() if sys.platform == "linux" else "", file=sys.stderr)`;
  const bot = botFolder(pythonBot({ start }));
  const args = ['--run', 'python3 bot.py', '--ends', 'two-left', '--games', '8', ...SEEDED];
  const { stdout, stderr } = await bot.match(args, { SUDO_COMMAND: args.join(' ') });
  const { games } = JSON.parse(stdout);

  const secrets = ['monday', ...games.flatMap(({ seed }) => [seed, hexDigest(seed)]), 'v1-'];
  expect(stderr).toContain('PATH');
  expect(stderr).not.toContain('monday');
  expect(secrets.filter((secret) => bot.lines().join().includes(secret))).toEqual([]);

  expect(bot.lines()).toHaveLength(8);
  for (const views of bot.lines().flatMap(gamesIn)) {
    const last = views.at(-1);
    const claims = (turns) => turns.map(({ seat, rank }) => seat + rank).join();
    const { state, seed } = games
      .map(gameOf)
      .find((game) => claims(game.state.turns) === claims(last.events));
    for (const view of views) {
      const settled = state.turns.slice(0, view.events.filter((it) => it.settled).length);
      const seen = [
        ...dealFrom(seed, state.rules).hands[view.seat],
        ...settled.flatMap(({ call, cards }) =>
          call ? (call.taker === view.seat ? call.pile : cards) : [],
        ),
      ];
      const shown = JSON.stringify(view).match(/(?<=")(10|[2-9AJQK])[HDSC](?=")/g);
      expect(shown.filter((card) => !seen.includes(card))).toEqual([]);
    }
  }
});

test('an answer is read as the API reads a move', async () => {
  const start = `
plain = move
def move(view):
    it = plain(view)
    return {"Type": it["type"].upper(), "step": view["step"], "rank": it.get("rank"), "cards": " ".join(it.get("cards", [])).lower()}`;
  const loose = pythonBot({ start, each: 'print(" ")' }).replace(
    'move(view)), flush',
    'move(view)), end="\\r\\n\\r\\n", flush',
  );
  const [plain, other] = await Promise.all(
    [STARTER, loose].map((code) => botFolder(code).match(['--games', '5', ...SEEDED])),
  );
  expect([other.status, other.stdout]).toEqual([0, plain.stdout]);
});

test('the library gives what the command prints', async () => {
  const bot = botFolder(
    pythonBot({
      start: `move = lambda view: {"type": "pass"} if view["awaiting"] == "call" else {"type": "play", "rank": view["ranks"][0], "cards": view["hand"][:1]}`,
    }),
  );
  const player = ({ awaiting, ranks, hand }) =>
    awaiting === 'call' ? { type: 'pass' } : { type: 'play', rank: ranks[0], cards: [hand[0]] };
  const { stdout } = await bot.match(['--run', 'python3 bot.py', '--games', '6', ...SEEDED]);
  const result = await libraryMatch([player, player], { games: 6, seed: 'monday' });
  expect(stdout).toBe(`${JSON.stringify(result)}\n`);
});

describe('the report', () => {
  test('has the share, the bluffs and calls, and links that open', async () => {
    const { stdout } = await botFolder().match(['--games', '16', '--seed', 'monday']);
    expect(stdout).toMatch(/^16 games against normal at 4 seats, with the seed monday\n/);
    expect(stdout).toMatch(/Came first in [\d.]+%, where a fair share is 25.0%/);
    expect(stdout).toMatch(/Bluffs that were caught: \d+ of \d+.*\n +Calls that were right: +\d+/);
    expect(stdout).toContain('run "same-deal serve"');
    const paths = stdout.match(/(?<=^http:\/\/localhost:8888)\S+$/gm);
    expect(paths).toHaveLength(3);
    expect((await call(paths[0])).status).toBe(200);
  });

  test('claims nothing from one deal, and links to the site that is named', async () => {
    const args = ['--games', '4', '--seed', 'monday', '--public-url', ORIGIN];
    const { stdout } = await botFolder().match(['--run', 'python3 bot.py', ...args]);
    expect(stdout.match(/^Bot \d: python3 bot.py$/gm)).toHaveLength(2);
    expect(stdout.match(/cannot tell any difference from luck/g)).toHaveLength(2);
    expect(stdout).toMatch(/^https:\/\/deal.test\/cheat\/replay\/v1-\S+\?seat=\d$/m);
    expect(stdout).not.toContain('same-deal serve');
    const { games } = await resultOf(botFolder().match([...args, '--json']));
    expect(games[0].permalink).toContain(`${ORIGIN}/cheat/replay/v1-`);
  });
});

test.each(
  sample(
    [
      [['--run', 'a', '--games', '0'], '--games: "0" is not a whole number from 1'],
      [['--run', 'a', '--against', 'expert', '--packs', '2'], '--against: The expert was trained'],
      [[], "option '--run <command>' not specified"],
      [['--run', ' '], '--run is blank'],
      [['--run', 'python3 bot.py | tee log'], '--run uses no shell'],
      [['--run', 'a', '--against', 'best'], '--against: "best" is not a choice'],
      [['--run', 'a', '--only', '3'], 'without the match’s seed'],
      [['--run', 'a', '--timeout', '0'], 'not a time limit'],
      [['--seats=3', ...Array(4).fill('--run=a')], '4 players do not fit in 3 seats'],
    ],
    2,
  ),
)('%j is refused', async (args, message) => {
  const { status, stderr } = await sameDeal(['match', ...args]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

describe('the guide', () => {
  const commands = blocksOf('docs/bots.md', 'sh').filter((it) => it.startsWith('same-deal match'));

  function runInShell(command, code = STARTER) {
    const { cwd } = botFolder(code);
    writeFileSync(join(cwd, 'bot.mts'), blocksOf('docs/bots.md', 'ts')[0]);
    const define = `same-deal() { '${process.execPath}' '${COMMAND}' "$@" --timeout 60; }`;
    return runProgram('bash', ['-c', `${define}\n${command}`], { cwd });
  }

  test('its two bots play alike, and beat easy', async () => {
    const [python, typescript] = await Promise.all(
      commands.slice(0, 2).map((it) => runInShell(it.replace('1000', '24'))),
    );
    expect(python.stdout).toContain('it did better than luck');
    expect(typescript.stdout.replace('node bot.mts', 'python3 bot.py')).toBe(python.stdout);
  });

  slowTest('its figures are what its first command prints', async () => {
    const { stdout } = await runInShell(commands[0]);
    expect(stdout.replace(/^ +/gm, '')).toContain(blocksOf('docs/bots.md', 'text')[0]);
  });

  test.skipIf(!isFull || !bubblewrapPath)(
    'its confined bot plays, and reaches nothing',
    async () => {
      const start = `
import socket
def can(act):
    try: return bool(act())
    except (OSError, MemoryError): return False
print([
    can(lambda: open(${JSON.stringify(COMMAND)})),
    can(lambda: open("note", "w")),
    can(lambda: os.listdir("/proc")),
    can(lambda: bytearray(2 * 10**9)),
    can(lambda: [name for _, name in socket.if_nameindex() if name in ${JSON.stringify(Object.keys(networkInterfaces()).filter((name) => name !== 'lo'))}]),
    "HOME" in os.environ,
], file=sys.stderr)
`;
      const code = STARTER.replace('import json, sys', `import json, os, sys${start}`);
      const { stdout, stderr } = await runInShell(`${commands[2].trim()} --games 4`, code);
      expect(stderr).toContain('[False, False, False, False, False, False]');
      expect(stdout).toContain('4 games against normal');
    },
  );
});
