import { freshToken } from '../src/api/http/fresh.ts';
import { parseSeed } from '../src/cards/seed.ts';
import { pick, seededStream } from '../src/cards/stream.ts';
import { type CheatGame, newGame } from '../src/cheat/game.ts';
import { reduce, type Table } from '../src/cheat/rules.ts';
import { viewOf } from '../src/cheat/view.ts';
import { startLocalBlobs } from '../src/server/local-blobs.ts';
import { addressOf, saveStep } from '../src/store/games.ts';
import { formatScoreKey } from '../src/store/records.ts';
import { LOCAL_CONTEXT, openShelves, type Shelves } from '../src/store/shelf.ts';
import { at, range } from '../src/util/lists.ts';
import { compare, type Figure, type Trial, timed } from './measure.ts';
import { fetchText, scratchFolder, startSite } from './servers.ts';

const MOVES = 300;
const shelves = (): Shelves => openShelves(LOCAL_CONTEXT);

/** A legal game against `hard`, kept going by calling every short hand, up to seat 1’s play at a turn. */
function gameAt(turn: number): CheatGame {
  const game = newGame({ level: 'hard', seed: parseSeed('bench'), ranked: true });
  const below = seededStream(game.seed, 'stall');
  const lay = (table: Table): Table => {
    const { hand, ranks } = viewOf(table, table.seat);
    return reduce(table, { type: 'lay', rank: pick(ranks, below), cards: [pick(hand, below)] });
  };
  let table = lay(game.table);
  while (table.turns.length + 1 < turn || table.seat !== 1) {
    const isShort = at(table.hands, table.seat).length < 10;
    const caller = isShort ? (table.seat + 1) % table.rules.seats : null;
    table = lay(reduce(table, { type: 'settle', caller }));
  }
  return { ...game, step: turn, table };
}

async function passAt(turn: number, origin: string): Promise<Trial> {
  const game = gameAt(turn);
  const ids = range(MOVES + 1).map(() => freshToken(128));
  for (const id of ids) await saveStep(shelves().games, addressOf(id), game);
  return timed(() =>
    fetchText(`${origin}/api/cheat/games/${ids.pop()}/moves`, { step: turn, type: 'pass' }),
  );
}

async function pageOf(count: number, level: 'easy' | 'hard', origin: string): Promise<Trial> {
  for (const n of range(count)) {
    const win = { turns: 20 + (n % 97), cheats: n % 13, largestCheat: n % 5, wonByCheat: false };
    const score = {
      name: `Player ${n}`,
      level,
      ...win,
      date: new Date().toISOString(),
      address: freshToken(128),
    };
    await shelves().scores.write(formatScoreKey(score), '1');
  }
  return timed(() => fetchText(`${origin}/api/cheat/scores?level=${level}&name=player`));
}

export async function* cheat(): AsyncGenerator<Figure> {
  await using folder = await scratchFolder();
  await using site = await startSite(folder.path);
  const blobs = await startLocalBlobs(folder.path);
  try {
    const [late, early] = [await passAt(502, site.origin), await passAt(50, site.origin)];
    yield {
      name: 'Cheat move at turn 502, against hard',
      baselineName: 'at turn 50',
      unit: 'ms',
      atMost: 2,
      ...(await compare(MOVES, late, early)),
    };
    const [many, few] = [
      await pageOf(10_000, 'hard', site.origin),
      await pageOf(1000, 'easy', site.origin),
    ];
    yield {
      name: 'Page of high scores, of 10,000',
      baselineName: 'of 1,000',
      unit: 'ms',
      ...(await compare(5, many, few)),
    };
  } finally {
    await blobs.close();
  }
}
