import { RANKS, type Rank, SUITS } from '../cards/card.ts';
import { at, keysOf, type Tuple } from '../util/lists.ts';

// Everything that a house rule decides is here: what is legal, what a computer player may count
// on, and the words for it. No other module compares a rule with its name.
// CONTRIBUTING.md has the steps for adding one.

/** How many cards each rank has. */
export const COPIES = SUITS.length;
/** @alias The largest claim is a whole rank. */
export const MOST_LAID = COPIES;
/** One entry for each size of claim, from one card up. */
export type BySize<T> = Tuple<T, typeof MOST_LAID>;

export const SEAT_COUNTS = [3, 4, 5, 6] as const;
export type SeatCount = (typeof SEAT_COUNTS)[number];
/** One entry for each seat of the largest game. */
export type BySeat<T> = Tuple<
  T,
  typeof SEAT_COUNTS extends readonly [...number[], infer Most] ? Most : never
>;

interface Words {
  /** On its switch. */
  readonly option: string;
  /** In the title of a game, where the default goes unsaid. */
  readonly title: string;
  /** In the lobby and the instructions. */
  readonly sentence: string;
}

export interface ClaimRule {
  /** The ranks that may be claimed after so many plays. `last` is the claim on top of the pile. */
  next(last: Rank | undefined, plays: number): readonly Rank[];
  /** If ranks come in a fixed order: the one due after so many plays. Players then plan ahead. */
  readonly timetable: ((plays: number) => Rank) | null;
  /** Whether an empty pile allows any rank, so that a call can be worth making just to lead. */
  readonly hasFreeLead: boolean;
  readonly words: Words;
}

interface EndRule {
  /** The game ends once this many seats have a place. */
  places(seats: SeatCount): number;
  readonly words: Words;
}

/** Aces follow kings. */
const rankAt = (index: number): Rank => at(RANKS, (index + RANKS.length) % RANKS.length);

export const CLAIMS = {
  adjacent: {
    next: (last) => (last ? [-1, 0, 1].map((step) => rankAt(RANKS.indexOf(last) + step)) : RANKS),
    timetable: null,
    hasFreeLead: true,
    words: {
      option: 'Same, up or down',
      title: 'adjacent claims',
      sentence: 'Claim the same rank, one up or one down.',
    },
  },
  ascending: {
    next: (_, plays) => [rankAt(plays)],
    timetable: rankAt,
    hasFreeLead: false,
    words: {
      option: 'Always one up',
      title: 'ascending claims',
      sentence: 'Each claim is one rank up, from aces, even after a pick-up.',
    },
  },
} satisfies Record<string, ClaimRule>;

export const ENDS = {
  'two-left': {
    places: (seats) => seats - 2,
    words: {
      option: 'Two are left',
      title: 'until two are left',
      sentence: 'Play goes on until two are left.',
    },
  },
  'first-out': {
    places: () => 1,
    words: {
      option: 'The first is out',
      title: 'first out wins',
      sentence: 'The game ends when the first player is out.',
    },
  },
} satisfies Record<string, EndRule>;

/** What may differ from one game to another. docs/cheat.md explains each. */
export interface Rules {
  readonly seats: SeatCount;
  readonly claims: keyof typeof CLAIMS;
  readonly ends: keyof typeof ENDS;
}

/** The values that each rule can take. */
export const CHOICES: { readonly [Name in keyof Rules]: readonly Rules[Name][] } = {
  seats: SEAT_COUNTS,
  claims: keysOf(CLAIMS),
  ends: keysOf(ENDS),
};

/** The defaults. Frozen: high scores are won under them. */
export const RULES_V1: Rules = { seats: 4, claims: 'adjacent', ends: 'two-left' };

/** Every set of rules that a game can have. */
export const VARIANTS: readonly Rules[] = CHOICES.seats.flatMap((seats) =>
  CHOICES.claims.flatMap((claims) => CHOICES.ends.map((ends) => ({ seats, claims, ends }))),
);

export function isStandard(rules: Rules): boolean {
  return keysOf(RULES_V1).every((name) => rules[name] === RULES_V1[name]);
}

export function claimRuleOf({ claims }: Rules): ClaimRule {
  return CLAIMS[claims];
}

export function placesIn({ seats, ends }: Rules): number {
  return ENDS[ends].places(seats);
}
