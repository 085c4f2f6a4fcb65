import { sql } from 'kysely';
import { freshToken } from '../src/cards/fresh.ts';
import { parseSeed } from '../src/cards/seed.ts';
import { seededStream } from '../src/cards/stream.ts';
import type { Move } from '../src/cheat/dealer.ts';
import { type CheatGame, makeMove, newGame, playOutGame } from '../src/cheat/game.ts';
import { HUMAN, type Level } from '../src/cheat/levels.ts';
import { hard } from '../src/cheat/players/hard.ts';
import { PLAYERS } from '../src/cheat/players/levels.ts';
import { isOver } from '../src/cheat/rules.ts';
import { rankedWin } from '../src/cheat/score.ts';
import { addGames, saveStep } from '../src/cheat/store/games.ts';
import { addScores } from '../src/cheat/store/scores.ts';
import { viewOf } from '../src/cheat/view.ts';
import { at, range } from '../src/shared/lists.ts';
import { DATABASES, type Home, openHome, plant } from './homes.ts';
import { compare, type Figure, type Trial, timed } from './measure.ts';
import { fetchText, startSite } from './servers.ts';

const DEADLINE_MS = 4000;
const CROWD = 200;

/** Every step of a game at the normal level, with the hard player in the human's seat. */
function stepsOf(number: number): CheatGame[] {
  let game = newGame({
    level: 'normal',
    seed: parseSeed(`bench-${number}`.padEnd(32, '0')),
    ranked: true,
  });
  const randomBelow = seededStream(game.seed, 'human');
  const steps = [game];
  while (!isOver(game.state)) {
    const view = viewOf(game.state, HUMAN);
    const move: Move =
      game.state.open && view.claim
        ? { type: hard.calls(view, view.claim, randomBelow) ? 'call' : 'pass' }
        : { type: 'play', ...hard.play(view, randomBelow) };
    game = playOutGame(makeMove(game, move, PLAYERS[game.level]), PLAYERS[game.level]);
    steps.push(game);
  }
  return steps;
}

async function gameSize(home: Home, games: readonly CheatGame[][]): Promise<Figure> {
  const before = await home.settle();
  for (const [first, ...rest] of games) {
    const address = freshToken(128);
    await addGames(home.db, first ? [[address, first]] : []);
    for (const step of rest) await saveStep(home.db, address, step);
  }
  const value = ((await home.settle()) - before) / games.length / 1000;
  return {
    name: 'Disk for a finished game',
    unit: 'kB',
    value,
    baseline: 10,
    baselineName: 'the limit',
    atMost: 1,
  };
}

async function fillLeaderboard({ db }: Home, level: Level, count: number): Promise<void> {
  const scores = range(count).map((n) => ({
    name: `Player ${n}`,
    level,
    turns: 20 + (n % 97),
    cheats: n % 13,
    largestCheat: n % 5,
    wonByCheat: false,
    date: new Date(1.79e12 + n * 1000).toISOString(),
    address: freshToken(128),
    hidden: false,
  }));
  await addScores(db, scores);
}

async function* pages(home: Home, origin: string): AsyncGenerator<Figure> {
  const page = (query: string): Trial =>
    timed(() => fetchText(`${origin}/api/cheat/scores?${query}`));
  const baselineName = 'of 1,000';
  const goal = home.kind === 'SQLite' && { atMost: 5 };
  yield {
    name: 'First page of 100,000 scores',
    baselineName,
    unit: 'ms',
    ...goal,
    ...(await compare(201, page('level=normal'), page('level=easy'))),
  };
  yield {
    name: 'Middle page, the slowest, of 100,000 scores',
    baselineName,
    unit: 'ms',
    ...goal,
    ...(await compare(101, page('level=normal&offset=49980'), page('level=easy&offset=480'))),
  };
  const search = page('level=normal&name=er+9999&sort=cheats');
  const limit = { baselineName: 'the deadline', unit: 'ms', atMost: 1 };
  yield {
    name: 'Search of 100,000 scores',
    ...limit,
    ...(await compare(21, search, () => DEADLINE_MS)),
  };
}

async function crowd(home: Home, origin: string, won: CheatGame): Promise<Figure> {
  const save = async (id: string): Promise<boolean> => {
    const response = await fetch(`${origin}/api/cheat/games/${id}/score`, {
      method: 'POST',
      body: 'name=Ada',
    });
    await response.text();
    return response.status === 201;
  };
  const saved = await Promise.all((await plant(home, Array(CROWD).fill(won))).map(save));
  const value = saved.filter(Boolean).length;
  return {
    name: 'Scores saved at once, into 100,000',
    unit: 'scores',
    value,
    baseline: CROWD,
    baselineName: 'sent',
    atLeast: 1,
  };
}

async function outage({ db }: Home, origin: string): Promise<Figure> {
  const { id, hand } = JSON.parse(await fetchText(`${origin}/api/cheat/games`, {}));
  const holder = await db.startTransaction().execute();
  await sql`update cheat_games set step = step`.execute(holder);
  const move = timed(async () => {
    const body = `step=0&type=play&rank=A&cards=${hand[0]}`;
    const { status } = await fetch(`${origin}/api/cheat/games/${id}/moves`, {
      method: 'POST',
      body,
    });
    if (status !== 503) throw new Error(`A locked database gave ${status}.`);
  });
  const value = Math.max(...(await Promise.all(range(30).map(move))));
  await holder.commit().execute();
  return {
    name: 'Slowest 503 of 30 moves, database locked',
    unit: 'ms',
    value,
    baseline: 5000,
    baselineName: 'the limit',
    atMost: 1,
  };
}

export async function* storage(): AsyncGenerator<Figure> {
  const games = range(100).map(stepsOf);
  const wins = games.flatMap((steps) => steps.slice(-1)).filter(rankedWin);
  for (const kind of DATABASES) {
    const labelled = (figure: Figure): Figure => ({ ...figure, name: `${figure.name}, ${kind}` });
    await using home = await openHome(kind);
    await using site = await startSite(home);
    yield labelled(await gameSize(home, games));
    await fillLeaderboard(home, 'easy', 1000);
    await fillLeaderboard(home, 'normal', 100_000);
    await home.settle();
    for await (const figure of pages(home, site.origin)) yield labelled(figure);
    yield labelled(await crowd(home, site.origin, at(wins, 0)));
    yield labelled(await outage(home, site.origin));
  }
}
