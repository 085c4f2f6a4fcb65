import { parseSeed } from '../src/cards/seed.ts';
import { pick, seededStream } from '../src/cards/stream.ts';
import { type CheatGame, newGame } from '../src/cheat/game.ts';
import type { Level } from '../src/cheat/levels.ts';
import { type GameState, reduce } from '../src/cheat/rules.ts';
import { viewOf } from '../src/cheat/view.ts';
import { at, range } from '../src/util/lists.ts';
import { openHome, plant } from './homes.ts';
import { compare, type Figure, type Trial, timed } from './measure.ts';
import { fetchText, startSite } from './servers.ts';

const MOVES = 300;

/** A legal game against a level, kept going by calling every short hand, up to seat 1’s play at a turn. */
function gameAt(level: Level, turn: number, seed: string): CheatGame {
  const game = newGame({ level, seed: parseSeed(seed), ranked: true });
  const randomBelow = seededStream(game.seed, 'stall');
  const lay = (state: GameState): GameState => {
    const { seat, hand, ranks } = viewOf(state, state.seat);
    return reduce(state, {
      type: 'lay',
      seat,
      rank: pick(ranks, randomBelow),
      cards: [pick(hand, randomBelow)],
    });
  };
  let state = lay(game.state);
  while (state.turns.length + 1 < turn || state.seat !== 1) {
    const isShort = at(state.hands, state.seat).length < 10;
    const caller = isShort ? (state.seat + 1) % state.rules.seats : null;
    state = lay(reduce(state, { type: 'settle', caller }));
  }
  return { ...game, step: state.turns.length, state };
}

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
