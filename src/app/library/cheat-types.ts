// The types of `same-deal/cheat`. Each is a promise, so they are written out and not borrowed.

type Rank = 'A' | '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9' | '10' | 'J' | 'Q' | 'K';
/** A rank, then a suit: `AH`, `10S`. */
type Card = `${Rank}${'H' | 'D' | 'S' | 'C'}`;
export type Level = 'easy' | 'normal' | 'hard' | 'expert';

interface Rules {
  readonly seats: 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10;
  readonly packs: 1 | 2;
  readonly claims: 'adjacent' | 'ascending' | 'same';
  readonly ends: 'two-left' | 'first-out';
}

/** What a player can do. `play` and `skip` answer an `awaiting` of `play`. */
export type Move =
  | { readonly type: 'play'; readonly rank: string; readonly cards: readonly string[] }
  | { readonly type: 'skip' | 'call' | 'pass' };

interface Claim {
  readonly seat: number;
  readonly rank: Rank;
  readonly count: number;
}

/** One turn, as one seat saw it. A skip has a `count` of 0. */
interface SeenTurn extends Claim {
  /** These are known to the seat that laid them, and to everyone after a call. */
  readonly cards: readonly Card[] | null;
  /** False while the play may still be called. */
  readonly settled: boolean;
  readonly call: {
    readonly caller: number;
    readonly cheat: boolean;
    readonly taker: number;
    readonly pile: number;
    /** The pile's cards, which only the seat that took them is told. */
    readonly taken: readonly Card[] | null;
  } | null;
  readonly place: number | null;
  /** How many cards left the game. It is set only on the skip that ended a round. */
  readonly discarded?: number | undefined;
}

/** What one seat may know: the API's view, without `id`, `seed`, `commitment` or `permalink`. */
export interface View {
  readonly status: 'playing' | 'finished';
  readonly awaiting: 'play' | 'call' | null;
  readonly step: number;
  readonly seat: number;
  readonly level: Level;
  readonly rules: Rules;
  readonly ranked: boolean;
  readonly turns: number;
  readonly hand: readonly Card[];
  readonly pile: number;
  readonly discarded: number;
  /** The pile's latest claim. */
  readonly claim: Claim | null;
  /** The ranks that can be claimed next. */
  readonly ranks: readonly Rank[];
  readonly events: readonly SeenTurn[];
  readonly seats: readonly {
    readonly name: string;
    readonly human: boolean;
    readonly cards: number;
    readonly place: number | null;
    /** Only a finished view has these two. */
    readonly cheats?: number;
    readonly largestCheat?: number;
  }[];
  /** Only a finished view has these two. */
  readonly earnsScore?: boolean;
  readonly slowerCalls?: readonly number[];
}

/** Draws a whole number from 0 to `n - 1`. */
export type Random = (n: number) => number;

/** Answers a view that awaits a move. `randomBelow` is seeded, so that a match can be repeated. */
export type Player = (view: View, randomBelow: Random) => Move | Promise<Move>;

/** A game at one moment. It never changes: `makeMove` gives another. */
export interface Game {
  readonly seed: string;
  readonly against: Level;
  readonly rules: Rules;
  /** The first of the seats that you play. */
  readonly seat: number;
  /** The seat that `makeMove` moves for, or `null` once the game is over. */
  readonly toMove: number | null;
}

/** As in the API, `null` and a blank are the same as leaving a field out. */
type Optional<Fields> = { readonly [Name in keyof Fields]?: Fields[Name] | null | undefined };

interface Table extends Rules {
  /** The level in the seats that you do not play. It is `normal` by default. */
  against: Level;
  /** By default it is drawn. */
  seed: string | number;
}

export type DealInput = Optional<
  Table & {
    /** The first of the seats that you play, and 0 by default. */
    seat: number;
    /** How many seats you play, in a row from that one. It is 1 by default. */
    players: number;
  }
>;

export type MatchInput = Optional<
  Table & {
    /** Exactly this many are played, and 100 by default. */
    games: number;
    /** Plays only this game of the seed's match, counted from 1. */
    only: number;
  }
>;

interface Share {
  /** First places over games. */
  share: number;
  /** The share's 95% interval. */
  interval: [low: number, high: number];
}

/** What `same-deal match --json` prints. All but `bots` and `places` is the first player's. */
export interface MatchResult extends Share {
  seed: string;
  against: Level;
  rules: Rules;
  bots: (Share & Record<'plays' | 'bluffs' | 'bluffsCaught' | 'calls' | 'callsRight', number>)[];
  games: {
    seed: string;
    seat: number;
    place: number | null;
    turns: number;
    /** How many cards it held at the end. */
    cards: number;
    /** A path, or `null` if the game is too long for a link. */
    permalink: string | null;
    /** Every player's place, if there are several. */
    places?: (number | null)[];
  }[];
}
