import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freshSeed, freshToken } from '../src/cards/fresh.ts';
import { addressOf } from '../src/cheat/store/games.ts';
import { allSequences } from '../src/colours/sequence.ts';
import { MOST_IN_A_ROUND, MOST_PUPILS, ROUNDS } from '../src/lesson/lesson.ts';
import { TRANSCRIPT_LIMIT } from '../src/marking/limits.ts';
import { at, range } from '../src/shared/lists.ts';
import { type Home, plant } from './homes.ts';
import { gameAt, playedOut } from './long-games.ts';
import { fetchText } from './servers.ts';

/** Sets the scene through one server, and gives the means to send another its slow requests all at once. */
export type Burst = (home: Home, origin: string) => Promise<Send>;
type Send = (origin: string) => Promise<unknown>;

/** Another process, which gives way, so that reading the replies does not slow the bystander's clock. */
function curl(paths: readonly string[], ...options: string[]): Send {
  const together = ['--parallel', '--parallel-immediate', '--parallel-max', '100'];
  const args = ['curl', '-fsS', '--fail-early', '--compressed', ...together, ...options];
  return (origin) =>
    promisify(execFile)('nice', [
      ...args,
      ...paths.flatMap((it) => ['-o', '/dev/null', origin + it]),
    ]);
}

export const picturesAndOdds: Burst = async (_, origin) => {
  const games = await Promise.all(range(30).map(() => fetchText(`${origin}/api/play?user=RBR`)));
  const odds = (n: number): string => `/api/odds?user=${at(allSequences(5), n)}&scoring=cards`;
  return curl(
    games.flatMap((game, n) => [`${new URL(JSON.parse(game).permalink).pathname}.png`, odds(n)]),
  );
};

export const replays: Burst = async (home) => {
  const games = range(20).map(() => playedOut(gameAt('expert', 300, freshToken(32))));
  const ids = await plant(home, games);
  return curl(ids.map((id) => `/cheat/replay/${addressOf(id)}`));
};

/** Each then asks for the table again, as a page does, which has the computers finish it. */
export const leavers: Burst = async (_, origin) => {
  const tables: { path: string; token: string }[] = [];
  for (const _ of range(12)) {
    const terms = { name: 'Ada', seats: 10, packs: 2, level: 'hard', playSeconds: 300 };
    const { code, token } = JSON.parse(await fetchText(`${origin}/api/cheat/tables`, terms));
    const path = `/api/cheat/tables/${code}`;
    await curl([`${path}/start`], '-X', 'POST', '-H', `Same-Deal-Token: ${token}`)(origin);
    tables.push({ path, token });
  }
  return async (to) => {
    const leaving = tables.flatMap(({ path, token }) => [
      ...['-fsS', '-X', 'DELETE', '-H', `Same-Deal-Token: ${token}`],
      ...['-o', '/dev/null', `${to}${path}/players/0`, '--next'],
    ]);
    // Each `--next` starts a request with its own token, so one more must follow the last.
    await curl(['/api/health'], ...leaving)(to);
    await curl(tables.map(({ path }) => path))(to);
  };
};

export const checks: Burst = async ({ dataDir }, origin) => {
  const game = await fetchText(`${origin}/api/play?user=RBR&format=text`);
  const file = join(dataDir, 'output.txt');
  // A card over and over is the slowest thing that we know of to read.
  await writeFile(file, game + 'QD '.repeat((TRANSCRIPT_LIMIT - Buffer.byteLength(game)) / 3));
  return curl(Array(10).fill('/api/check'), '--data-binary', `@${file}`);
};

export const largestCsv: Burst = async ({ db }, origin) => {
  const { code, token } = JSON.parse(await fetchText(`${origin}/api/classes`, {}));
  const path = `/api/classes/${code}`;
  const [user_pick, computer_pick] = [at(allSequences(3), 0), at(allSequences(3), 1)];
  const game = { code, batch: 0, stage: 'you-first', user_pick, computer_pick } as const;
  for (const pupil of range(MOST_PUPILS)) {
    await fetchText(`${origin}${path}/pupils`, {});
    const games = range(ROUNDS.length * MOST_IN_A_ROUND).map((number) => ({
      ...game,
      pupil: pupil + 1,
      number: number + 1,
      seed: freshSeed(),
      user_score: 2,
      computer_score: 5,
    }));
    await db.insertInto('class_games').values(games).execute();
  }
  return curl([`${path}/games.csv`], '-H', `Same-Deal-Token: ${token}`);
};
