import type { Level } from '../src/cheat/levels.ts';
import { range } from '../src/shared/lists.ts';
import { openHome, plant } from './homes.ts';
import { gameAt } from './long-games.ts';
import { compare, type Figure, type Trial, timed } from './measure.ts';
import { fetchText, startSite } from './servers.ts';

const MOVES = 300;

export async function* cheat(): AsyncGenerator<Figure> {
  await using home = await openHome('SQLite');
  await using site = await startSite(home);
  const passAt = async (level: Level, turn: number): Promise<Trial> => {
    // Every game is new to the server, which is the expert’s slowest case.
    const games = range(MOVES + 1).map((n) => gameAt(level, turn, `bench-${turn}-${n}`));
    const ids = await plant(home, games);
    return timed(() => {
      const move = { step: games.pop()?.step, type: 'pass' };
      return fetchText(`${site.origin}/api/cheat/games/${ids.pop()}/moves`, move);
    });
  };
  yield {
    name: 'Cheat move at turn 502, against hard',
    baselineName: 'at turn 50',
    unit: 'ms',
    atMost: 2,
    ...(await compare(MOVES, await passAt('hard', 502), await passAt('hard', 50))),
  };
  for (const turn of [50, 502]) {
    yield {
      name: `Cheat move at turn ${turn}, against expert`,
      baselineName: 'against hard',
      unit: 'ms',
      atMost: 3,
      ...(await compare(MOVES, await passAt('expert', turn), await passAt('hard', turn))),
    };
  }
}
