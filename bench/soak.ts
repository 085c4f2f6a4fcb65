import type { GameView } from '../src/cheat/schemas.ts';
import { at, range } from '../src/shared/lists.ts';
import type { Figure } from './measure.ts';
import { fetchText, scratchFolder, startSite } from './servers.ts';

const HALF = 50_000;
const CLIENTS = 8;

type Ask = readonly [path: string, body?: string];

const BAD: readonly Ask[] = [
  ['/api/play', 'user=red+grean+red'],
  ['/api/play', "{'user':"],
  ['/api/play', 'user=RBR&seed=%E9'],
  ['/api/play', 'x'.repeat(17_000)],
  ['/g/1/RBR-BRB/tricks/s-hel'],
  ['/api/cheat/games/nope/moves', 'step=0&type=call'],
  ['/api/nope'],
];

/** One visitor, who keeps a permalink to open and a game of Cheat to move in. */
async function visitor(origin: string): Promise<(n: number) => Promise<number>> {
  let link = new URL(JSON.parse(await fetchText(`${origin}/api/play?user=RBR`)).permalink).pathname;
  let game: GameView | undefined;

  const nextMove = (): Ask => {
    if (game?.status !== 'playing') return ['/api/cheat/games', 'level=hard'];
    const play = `type=play&rank=${game.ranks[0]}&cards=${game.hand[0]}`;
    return [
      `/api/cheat/games/${game.id}/moves`,
      `step=${game.step}&${game.awaiting === 'play' ? play : 'type=pass'}`,
    ];
  };
  const choose = (n: number): Ask => {
    if (n % 1000 === 1) return [`${link}.png`];
    const play: Ask = ['/api/play', `user=RBR&seed=${n}`];
    const other: Ask = [at(['/', '/api/cheat/scores', '/api/odds?user=RBRB'], n % 3)];
    const mix: Ask[] = [
      at(BAD, n % BAD.length),
      play,
      play,
      play,
      play,
      play,
      [link],
      [`${link}.json`],
      other,
      nextMove(),
    ];
    return at(mix, n % mix.length);
  };

  return async (n) => {
    const [path, body] = choose(n);
    const response = await fetch(origin + path, body ? { method: 'POST', body } : {});
    const text = await response.text();
    if (response.ok && path === '/api/play') link = new URL(JSON.parse(text).permalink).pathname;
    if (response.ok && path.startsWith('/api/cheat/games')) game = JSON.parse(text);
    return response.status;
  };
}

export async function* soak(): AsyncGenerator<Figure> {
  await using folder = await scratchFolder();
  await using site = await startSite({ dataDir: folder.path });
  const visitors = await Promise.all(range(CLIENTS).map(() => visitor(site.origin)));
  const statuses: number[] = [];
  let sent = 0;
  const memoryAfter = async (requests: number): Promise<number> => {
    await Promise.all(
      visitors.map(async (send) => {
        while (sent < requests) statuses.push(await send(sent++));
      }),
    );
    return (await site.memory()).held;
  };

  const [baseline, value] = [await memoryAfter(HALF), await memoryAfter(2 * HALF)];
  const count = (hundreds: number): number =>
    statuses.filter((it) => Math.floor(it / 100) === hundreds).length;
  yield {
    name: '5xx among 100,000 mixed requests',
    baselineName: 'refused as bad',
    unit: 'replies',
    value: count(5),
    baseline: count(4),
    atMost: 0,
  };
  yield {
    name: 'Memory held after 100,000',
    baselineName: 'after 50,000',
    unit: 'MB',
    value,
    baseline,
    atMost: 1.1,
  };
}
