import { seededDeck } from '../cards/shuffle.ts';
import { hexDigest } from '../util/digest.ts';
import { at } from '../util/lists.ts';
import type { CheatGame } from './game.ts';
import { HUMAN, NAMES } from './levels.ts';
import { isCheat, isOver, placeOf } from './rules.ts';
import type { GameView, Replay, Standing } from './schemas.ts';
import { cheatingOf, rankedWin } from './score.ts';
import { viewOf } from './view.ts';

/** The game as the human may know it. The seed and the permalink are held back until the end. */
export function gameView(game: CheatGame, id: string, permalink: string): GameView {
  const { step, level, ranked, seed, table } = game;
  const { hand, pile, claim, ranks, seats, events } = viewOf(table, HUMAN);
  const commitment = hexDigest(seed);
  const turns = events.length;
  const common = { id, step, level, ranked, commitment, turns, hand, pile, claim, ranks, events };
  if (isOver(table)) {
    const end = { seats: standings(game), seed, permalink, earnsScore: Boolean(rankedWin(game)) };
    return { status: 'finished', awaiting: null, ...common, ...end };
  }
  return {
    status: 'playing',
    awaiting: table.open ? 'call' : 'play',
    ...common,
    seats: seats.map((seat, index) => ({ name: at(NAMES[level], index), ...seat })),
  };
}

export function replayOf(game: CheatGame, permalink: string): Replay {
  const { level, ranked, seed, table } = game;
  const moves = table.turns.map(({ seat, rank, cards, call }) => ({
    seat,
    rank,
    cards,
    cheat: isCheat({ rank, cards }),
    caller: call?.caller ?? null,
  }));
  const deck = seededDeck(seed);
  return { version: 1, level, ranked, seed, deck, seats: standings(game), moves, permalink };
}

function standings({ level, table }: CheatGame): Standing[] {
  return table.hands.map((hand, seat) => ({
    name: at(NAMES[level], seat),
    cards: hand.length,
    place: placeOf(table, seat),
    ...cheatingOf(table, seat),
  }));
}
