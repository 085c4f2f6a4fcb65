import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from '@hono/node-server';
import { POLL_MS } from '../src/cheat/tables/terms.ts';
import type { App } from '../src/shared/http/context.ts';
import { at, range } from '../src/shared/lists.ts';
import { bundle } from './bundle.ts';
import { DATABASES, openHome } from './homes.ts';
import { compare, type Figure, quantile, type Trial, timed } from './measure.ts';
import { startSite } from './servers.ts';
import { ask, gather, type Played, playOut } from './table-players.ts';

const TABLES = { served: 100, bundled: 20 } as const;
/** Real tables are not dealt in the same instant. */
const STAGGER_MS = 30;
const LONG_GAME = 300;

async function playAtOnce(origin: string, tables: number): Promise<Played & { finished: number }> {
  const games = await Promise.all(
    range(tables).map(async (table) => {
      await sleep(table * STAGGER_MS);
      return playOut(await gather(origin, { ends: 'first-out' }), `table-${table}`);
    }),
  );
  return {
    finished: games.length,
    delays: games.flatMap(({ delays }) => delays),
    polls: games.flatMap(({ polls }) => polls),
  };
}

/** A poll that finds nothing new. Each seat calls the one before, which keeps a game going. */
async function idlePollAt(origin: string, turns: number): Promise<Trial> {
  const seats = await gather(origin, { playSeconds: 600 });
  for (const turn of range(turns)) {
    const seated = at(seats, turn % seats.length);
    const { hand, ranks = [] } = (await ask(seated, '')) ?? {};
    const [card = ''] = hand ?? [];
    const rank = ranks.find((it) => !card.startsWith(it));
    await ask(seated, '/moves', { turn, type: 'play', rank, cards: [card] });
    await ask(at(seats, (turn + 1) % seats.length), '/moves', { turn, type: 'call' });
  }
  const view = await ask(at(seats, 0), '');
  if (view?.turn !== turns) throw new Error(`The game stopped at turn ${view?.turn}.`);
  return timed(() => ask(at(seats, 0), `?after=${view.version}`));
}

/** Lets a timer run out under 500 onlookers' held polls. Any reply but the new view ends the benchmark. */
async function crowdedTimer(origin: string): Promise<number> {
  const { url } = at(await gather(origin, { playSeconds: 5, callSeconds: 600 }), 0);
  const onlooker = { url, token: undefined };
  const { version, deadline } = (await ask(onlooker, '')) ?? {};
  const views = await Promise.all(range(500).map(() => ask(onlooker, `?after=${version}&wait=20`)));
  if (views.some((view) => view?.turns !== 1)) throw new Error('A poll missed the timer.');
  return Date.now() - Date.parse(deadline ?? '');
}

async function* served(kind: (typeof DATABASES)[number]): AsyncGenerator<Figure> {
  await using home = await openHome(kind);
  await using site = await startSite(home);
  const [long, fresh] = [
    await idlePollAt(site.origin, LONG_GAME),
    await idlePollAt(site.origin, 0),
  ];
  yield {
    name: `An idle poll of a table at turn ${LONG_GAME}, ${kind}`,
    baselineName: 'at the deal',
    unit: 'ms',
    atMost: 1.2,
    ...(await compare(301, long, fresh)),
  };
  yield {
    name: `From a timer’s end to the last of 500 held polls, with no 503, ${kind}`,
    unit: 'ms',
    value: await crowdedTimer(site.origin),
    baselineName: 'a call’s timer',
    baseline: 6000,
    atMost: 1,
  };
  const { finished, delays } = await playAtOnce(site.origin, TABLES.served);
  const games = { unit: 'games', value: finished, baseline: TABLES.served, atLeast: 1 };
  yield {
    name: `Tables of four that finish at once with no error, ${kind}`,
    baselineName: 'dealt',
    ...games,
  };
  const limit = { baselineName: 'the limit', unit: 'ms', baseline: 250, atMost: 1 };
  yield {
    name: `A move’s way to another screen there, typical, ${kind}`,
    value: quantile(delays, 0.5),
    ...limit,
  };
  yield { name: `The same, 99 in 100, ${kind}`, value: quantile(delays, 0.99), ...limit };
  yield { name: `The same, the slowest, ${kind}`, value: Math.max(...delays), ...limit };
}

async function* bundled(): AsyncGenerator<Figure> {
  await using home = await openHome('Postgres');
  Object.assign(process.env, { DATABASE_URL: '', NETLIFY_DB_URL: home.databaseUrl });
  const { default: app }: { default: App } = await import(await bundle('cheat', home.dataDir));
  const server = serve({
    fetch: (it) => app(it),
    hostname: '127.0.0.1',
    port: 0,
    overrideGlobalObjects: false,
  });
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const { delays, polls } = await playAtOnce(`http://127.0.0.1:${port}`, TABLES.bundled);
  server.close();
  yield {
    name: 'A move’s way to another screen through the bundled function, typical',
    baselineName: 'the pause between polls',
    unit: 'ms',
    value: quantile(delays, 0.5),
    baseline: POLL_MS.timed,
    atMost: 1,
  };
  const most = { unit: 'poll', value: Math.max(...polls), baseline: 1, atMost: 1 };
  yield { name: 'The most polls that any move took there', baselineName: 'the limit', ...most };
}

export async function* friends(): AsyncGenerator<Figure> {
  for (const kind of DATABASES) yield* served(kind);
  yield* bundled();
}
