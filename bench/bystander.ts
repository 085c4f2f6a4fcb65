import { setTimeout as sleep } from 'node:timers/promises';
import { type Burst, checks, largestCsv, leavers, picturesAndOdds, replays } from './bursts.ts';
import { DATABASES, type Home, openHome } from './homes.ts';
import { type Figure, quantile, timed } from './measure.ts';
import { fetchText, startSite } from './servers.ts';

const ROUNDS = 3;
const WARM_UP_MS = 2000;
const BURSTS = {
  '30 pictures and 30 five-colour odds': picturesAndOdds,
  '20 long replays': replays,
  'ten 256 KiB checks': checks,
  'the largest CSV': largestCsv,
  'twelve people leaving tables of ten': leavers,
};

/** Makes move after move of Cheat until something else ends, and gives the longest that any took. */
async function slowestMove(origin: string, during: Promise<unknown>): Promise<number> {
  let [isBusy, slowest] = [true, 0];
  const ended = during.finally(() => {
    isBusy = false;
  });
  const games = `${origin}/api/cheat/games`;
  while (isBusy) {
    let game = { id: '', hand: [] };
    const start = timed(async () => {
      game = JSON.parse(await fetchText(games, { level: 'hard' }));
    });
    const move = timed(() =>
      fetchText(`${games}/${game.id}/moves`, {
        step: 0,
        type: 'play',
        rank: 'A',
        cards: game.hand[0],
      }),
    );
    slowest = Math.max(slowest, await start(), await move());
  }
  await ended;
  return slowest;
}

async function prepared(home: Home, burst: Burst): ReturnType<Burst> {
  await using site = await startSite(home);
  return await burst(home, site.origin);
}

/** On a new server, so that its threads have yet to start. It is then left idle for just as long. */
async function round(home: Home, burst: Burst): Promise<[busy: number, idle: number]> {
  const send = await prepared(home, burst);
  await using site = await startSite(home);
  await slowestMove(site.origin, sleep(WARM_UP_MS));
  const start = performance.now();
  const busy = await slowestMove(site.origin, send(site.origin));
  return [busy, await slowestMove(site.origin, sleep(performance.now() - start))];
}

async function csvMemory(home: Home): Promise<number> {
  const send = await prepared(home, largestCsv);
  await using site = await startSite(home);
  const { resident } = await site.memory();
  await send(site.origin);
  return (await site.memory()).peak - resident;
}

async function repeated<T>(trial: () => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < ROUNDS) results.push(await trial());
  return results;
}

export async function* bystander(): AsyncGenerator<Figure> {
  for (const kind of DATABASES) {
    await using home = await openHome(kind);
    for (const [name, burst] of Object.entries(BURSTS)) {
      const rounds = await repeated(() => round(home, burst));
      const [value = 0, baseline = 0] = [0, 1].map((n) =>
        quantile(
          rounds.map((it) => it[n] ?? 0),
          0.5,
        ),
      );
      const figure = {
        unit: 'ms',
        value,
        baseline,
        baselineName: 'idle',
        atMost: burst === leavers ? 3 : 5,
      };
      yield { name: `Slowest move during ${name}, ${kind}`, ...figure };
    }
    const value = quantile(await repeated(() => csvMemory(home)), 0.5);
    const limit = { baselineName: 'the limit', baseline: 50, atMost: 1 };
    yield { name: `Memory that the largest CSV adds, ${kind}`, unit: 'MB', value, ...limit };
  }
}
