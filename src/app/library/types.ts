// The library's types. Each is a promise, so they are written out and not borrowed from inside.

/** A rank, then a suit: `AH`, `10S`. */
export type Card =
  `${'A' | '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9' | '10' | 'J' | 'Q' | 'K'}${'H' | 'D' | 'S' | 'C'}`;
type Side = 'user' | 'computer';
type Outcome = Side | 'draw';
type Scoring = 'tricks' | 'cards';
type Source = 'pack' | 'coins';

/** Colours in any form that the API reads: `'RBR'`, `'red black red'` or `['R', 'B', 'R']`. */
type Colours = string | readonly string[];

/** As in the API, `null` and a blank are the same as leaving a field out. */
type Optional<Fields> = { readonly [Name in keyof Fields]?: Fields[Name] | null | undefined };

export type PlayInput = Optional<
  Record<`colour${1 | 2 | 3 | 4 | 5}`, string> & {
    user: Colours;
    /** `'random'`, `'best'` or a sequence. */
    computer: Colours;
    opponent: 'random' | 'best';
    seed: string | number;
    /** All 52 cards in turning order, or a transcript. */
    deck: string | object;
    scoring: Scoring;
  }
>;

export type OddsInput = { readonly user: Colours } & Optional<{
  /** `'best'`, the default, or a sequence. */
  computer: Colours;
  scoring: Scoring;
  /** The colours turned so far. */
  turned: Colours;
}>;

export type SizedOddsInput = OddsInput &
  Optional<{
    source: Source;
    /** How many cards or tosses: 6 to 208, and even for a pack. */
    size: number | string;
  }>;

export type RaceInput = { readonly user: Colours } & Optional<{
  /** 1 to 6 tosses, like `user`, or `'best'`, the default. */
  computer: Colours;
  /** From 1/100 to 99/100: `0.6`, `'60%'` or `'2/3'`. A number is read as the decimal that it prints as. */
  heads: string | number;
}>;

export type CheckInput = { readonly transcript: string } & Optional<{
  user: Colours;
  computer: Colours;
  scoring: Scoring;
}>;

interface MatchUp {
  readonly user: string;
  readonly computer: string;
  readonly scoring: Scoring;
}

interface Grouping {
  readonly tricks: readonly { readonly winner: Side; readonly cards: readonly Card[] }[];
  readonly leftover: readonly Card[];
}

export interface Game extends MatchUp, Grouping {
  readonly version: 1;
  /** `null` for a real pack. */
  readonly seed: string | null;
  readonly deck: readonly Card[];
  readonly score: Readonly<Record<Side, number>>;
  readonly outcome: Outcome;
  readonly transcript: string;
  /** A path, which opens on any deployment. */
  readonly permalink: string;
  /** Present if something was assumed, or looks unintended. */
  readonly notes?: readonly string[];
}

interface Shares<Key extends string, Count> {
  readonly counts: Readonly<Record<Key, Count>>;
  readonly probability: Readonly<Record<Key, number>>;
}

/** With a source or a size, `Count` includes `null`, for a count whose total is 2^53 or more. */
export interface Odds<Count = number> extends MatchUp, Shares<Outcome, Count> {
  readonly source: Source;
  readonly size: number;
  readonly total: Count;
  readonly firstTrick: Shares<Side | 'nobody', Count>;
  readonly coins: Readonly<Record<Side, number>>;
  /** By the user's final score less the computer's. */
  readonly margins: readonly {
    readonly lead: number;
    readonly count: Count;
    readonly probability: number;
  }[];
  /** Tossing a coin until one pick comes up. */
  readonly race: Pick<Race, 'alone' | 'states'> & {
    /** The mean length of the race. */
    readonly tosses: number;
  };
}

/** Runs are spelled with `R` for heads and `B` for tails. Fractions are in lowest terms. */
export interface Race {
  readonly user: string;
  readonly computer: string;
  /** The chance of heads, as a fraction. */
  readonly heads: string;
  /** Each side's chance of coming up first, and the mean length of the race, as fractions. */
  readonly exact: Readonly<Record<Side | 'tosses', string>>;
  readonly probability: Readonly<Record<Side, number>>;
  /** The mean wait for each run with no rival. */
  readonly alone: Readonly<Record<Side, number>>;
  /** From each partial match: the user's chance, and the mean tosses still to come. */
  readonly states: readonly {
    readonly matched: string;
    readonly user: number;
    readonly tosses: number;
  }[];
}

export interface Fault {
  readonly code: 'picks' | 'deck' | 'trick' | 'winner' | 'score' | 'outcome';
  readonly line?: number;
  readonly trick?: number;
  /** A name for the likely slip. More may be added. */
  readonly slip?: string;
  readonly message: string;
}

export interface Marking {
  readonly verdict: 'right' | 'wrong' | 'unsure';
  /** False exactly for `unsure`: the `unread` lines were not understood, and `faults` has the truth beside them. */
  readonly sure: boolean;
  readonly faults: readonly Fault[];
  readonly unread: readonly { readonly line: number; readonly text: string }[];
  readonly game: Game | null;
  /** The cards as the program grouped them. */
  readonly stated: Grouping;
}
