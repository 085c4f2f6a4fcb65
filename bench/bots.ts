import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { formatCount } from '../src/shared/figures.ts';
import { openHome } from './homes.ts';
import { compare, type Figure, type Trial, timed } from './measure.ts';
import { scratchFolder, startSite } from './servers.ts';

const COMMAND = 'build/cli/main.js';
/** Each takes about as long as the other, and both include the time to start. */
const GAMES = { piped: 1000, http: 100 };
const ROUNDS = 3;
const MEMORY_GAMES = { few: 2000, many: 100_000 };

/** Saves the Python bot of docs/bots.md in a folder, and gives its path. */
async function saveStarterBot(folder: string): Promise<string> {
  const [, code = ''] = /```python\n(.*?)```/s.exec(await readFile('docs/bots.md', 'utf8')) ?? [];
  await writeFile(join(folder, 'bot.py'), code);
  return join(folder, 'bot.py');
}

function matchArgs(bot: string, against: string, games: number): string[] {
  const terms = [`--against=${against}`, `--games=${games}`, '--seed=bench'];
  return ['match', `--run=python3 '${bot}'`, ...terms, '--json'];
}

function gamesASecond(games: number, program: string, args: readonly string[]): Trial {
  const run = timed(() => execFileSync(program, args, { stdio: 'ignore' }));
  return async () => (1000 * games) / (await run());
}

export async function* bots(): AsyncGenerator<Figure> {
  await using folder = await scratchFolder();
  await using home = await openHome('SQLite');
  await using site = await startSite(home);
  const bot = await saveStarterBot(folder.path);
  const piped = [COMMAND, ...matchArgs(bot, 'normal', GAMES.piped)];
  const http = ['bench/http-bot.py', bot, new URL(site.origin).host, 'normal', `${GAMES.http}`];
  const against = (args: readonly string[]): ReturnType<typeof compare> =>
    compare(
      ROUNDS,
      gamesASecond(GAMES.piped, process.execPath, args),
      gamesASecond(GAMES.http, 'python3', http),
    );
  const terms = { baselineName: 'over HTTP, a game at a time', unit: 'games a second' };
  yield { name: 'A Python bot in a match', ...terms, atLeast: 10, ...(await against(piped)) };
  yield { name: 'The same with --jobs 1', ...terms, ...(await against([...piped, '--jobs=1'])) };
}

export async function* botMemory(): AsyncGenerator<Figure> {
  await using folder = await scratchFolder();
  const bot = await saveStarterBot(folder.path);
  const few = await memoryOfMatch(bot, MEMORY_GAMES.few);
  const many = await memoryOfMatch(bot, MEMORY_GAMES.many);
  yield {
    name: `Memory that a match gains from ${formatCount(MEMORY_GAMES.few)} games to ${formatCount(MEMORY_GAMES.many)}`,
    baselineName: 'the added rows alone',
    unit: 'MB',
    atMost: 1.5,
    value: many.held - few.held,
    baseline: many.rows - few.rows,
  };
}

/** In megabytes: what the command holds once it has played, and what its JSON takes when parsed. */
async function memoryOfMatch(bot: string, games: number): Promise<Record<'held' | 'rows', number>> {
  const child = fork(COMMAND, matchArgs(bot, 'easy', games), {
    execArgv: ['--expose-gc', '--import', './bench/memory-probe.ts'],
    stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
  });
  const stdout = child.stdout ?? process.stdin;
  // Until its output is read, the command waits with every row in memory.
  await once(stdout, 'readable');
  child.send('measure');
  const [{ held }] = await once(child, 'message');
  child.disconnect();
  return { held, rows: sizeWhenParsed(await text(stdout)) };
}

function sizeWhenParsed(json: string): number {
  setFlagsFromString('--expose-gc');
  const collect: () => void = runInNewContext('gc');
  const heldNow = (): number => {
    collect();
    return getHeapStatistics().used_heap_size / 2 ** 20;
  };
  const holder = [JSON.parse(json)];
  const withRows = heldNow();
  holder.pop();
  return withRows - heldNow();
}
