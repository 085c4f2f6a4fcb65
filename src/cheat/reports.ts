import type { Card, Rank } from '../cards/card.ts';
import { seededDeck } from '../cards/shuffle.ts';
import { hexDigest } from '../util/digest.ts';
import { at } from '../util/lists.ts';
import type { CheatGame } from './game.ts';
import { type Level, NAMES } from './levels.ts';
import {
  HUMAN,
  isCheat,
  isOver,
  type Laid,
  type Place,
  placeOf,
  SEATS,
  type Seat,
} from './rules.ts';
import { type Cheating, cheatingOf, type HighScore, rankedWin } from './score.ts';
import { type Claim, type SeenTurn, viewOf } from './view.ts';

// What the server tells the browser. docs/cheat-api.md describes each field.

interface SeatReport {
  readonly name: string;
  readonly cards: number;
  readonly place: Place | null;
}

export type Standing = SeatReport & Cheating;

interface CommonView {
  readonly id: string;
  readonly step: number;
  readonly level: Level;
  readonly ranked: boolean;
  readonly commitment: string;
  readonly turns: number;
  readonly hand: readonly Card[];
  readonly pile: number;
  readonly claim: Claim | null;
  readonly ranks: readonly Rank[];
  readonly events: readonly SeenTurn[];
}

interface LiveView extends CommonView {
  readonly status: 'playing';
  readonly awaiting: 'play' | 'call';
  readonly seats: readonly SeatReport[];
}

export interface FinishedView extends CommonView {
  readonly status: 'finished';
  readonly awaiting: null;
  readonly seats: readonly Standing[];
  readonly seed: string;
  readonly permalink: string;
  readonly earnsScore: boolean;
}

export type GameView = LiveView | FinishedView;

interface ReplayMove extends Laid {
  readonly cheat: boolean;
  readonly caller: Seat | null;
}

export interface Replay {
  readonly version: 1;
  readonly level: Level;
  readonly ranked: boolean;
  readonly seed: string;
  readonly deck: readonly Card[];
  readonly seats: readonly Standing[];
  readonly moves: readonly ReplayMove[];
  readonly permalink: string;
}

export interface ScoreRow extends HighScore {
  readonly permalink: string;
}

export interface ScorePage {
  readonly scores: readonly ScoreRow[];
  readonly total: number;
}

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
  return SEATS.map((seat) => ({
    name: at(NAMES[level], seat),
    cards: at(table.hands, seat).length,
    place: placeOf(table, seat),
    ...cheatingOf(table, seat),
  }));
}
