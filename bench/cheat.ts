import { parseSeed } from '../src/cards/seed.ts';
import { pick, seededStream } from '../src/cards/stream.ts';
import { type CheatGame, newGame } from '../src/cheat/game.ts';
import { reduce, type Table } from '../src/cheat/rules.ts';
import { viewOf } from '../src/cheat/view.ts';
import { at } from '../src/util/lists.ts';
import { openHome, plant } from './homes.ts';
import { compare, type Figure, type Trial, timed } from './measure.ts';
import { fetchText, startSite } from './servers.ts';

const MOVES = 300;

/** A legal game against `hard`, kept going by calling every short hand, up to seat 1’s play at a turn. */
function gameAt(turn: number): CheatGame {
  const game = newGame({ level: 'hard', seed: parseSeed('bench'), ranked: true });
  const below = seededStream(game.seed, 'stall');
  const lay = (table: Table): Table => {
    const { seat, hand, ranks } = viewOf(table, table.seat);
    return reduce(table, {
      type: 'lay',
      seat,
      rank: pick(ranks, below),
      cards: [pick(hand, below)],
    });
  };
  let table = lay(game.table);
  while (table.turns.length + 1 < turn || table.seat !== 1) {
    const isShort = at(table.hands, table.seat).length < 10;
    const caller = isShort ? (table.seat + 1) % table.rules.seats : null;
    table = lay(reduce(table, { type: 'settle', caller }));
  }
  return { ...game, step: table.turns.length, table };
}

export async function* cheat(): AsyncGenerator<Figure> {
  await using home = await openHome('SQLite');
  await using site = await startSite(home);
  const passAt = async (turn: number): Promise<Trial> => {
    const game = gameAt(turn);
    const ids = await plant(home, Array(MOVES + 1).fill(game));
    const move = { step: game.step, type: 'pass' };
    return timed(() => fetchText(`${site.origin}/api/cheat/games/${ids.pop()}/moves`, move));
  };
  yield {
    name: 'Cheat move at turn 502, against hard',
    baselineName: 'at turn 50',
    unit: 'ms',
    atMost: 2,
    ...(await compare(MOVES, await passAt(502), await passAt(50))),
  };
}
