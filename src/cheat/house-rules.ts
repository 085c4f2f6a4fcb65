import { RANKS, type Rank } from '../cards/card.ts';
import { at, keysOf, type Tuple } from '../shared/lists.ts';

// Everything that a house rule decides is here: what is legal, what a computer player may count
// on, and the words for it. No other module compares a rule with its name.
// CONTRIBUTING.md has the steps for adding one.

type Last<List> = List extends readonly [...unknown[], infer Item] ? Item : never;

export const SEAT_COUNTS = [3, 4, 5, 6, 7, 8, 9, 10] as const;
export type SeatCount = (typeof SEAT_COUNTS)[number];
/** One entry for each seat of the largest game. */
export type BySeat<T> = Tuple<T, Last<typeof SEAT_COUNTS>>;

const PACK_COUNTS = [1, 2] as const;
type PackCount = (typeof PACK_COUNTS)[number];
/** One entry for each size of claim, from one card to the most that any game allows. */
export type ByClaimSize<T> = Tuple<T, (typeof PACKS)[Last<typeof PACK_COUNTS>]['copies']>;

interface RuleWords {
  /** Labels the rule's switch, or stands under the game's name. */
  readonly option: string;
  /** Appears in a game's title, unless the rule has its default value. */
  readonly title: string;
  /** Appears in the lobby and the instructions. */
  readonly sentence: string;
}

interface PackRule {
  readonly copies: number;
  readonly words: RuleWords;
}

export interface ClaimRule {
  /** Returns the ranks that may be claimed next. `last` is the claim on top of the pile. */
  next(last: Rank | undefined, plays: number): readonly Rank[];
  /** If ranks come in a fixed order, returns the one that is due after a number of plays. */
  readonly timetable: ((plays: number) => Rank) | null;
  /** Whether an empty pile allows any rank, so that a call can be worth making just to lead. */
  readonly hasFreeLead: boolean;
  /** Whether the next claim may be one rank up or down, which makes those ranks worth keeping. */
  readonly hasNeighbours: boolean;
  /** Whether a player may skip. Once everyone has skipped in a row, the pile leaves the game. */
  readonly hasSkips: boolean;
  /** Whether a call gives the lead to whoever was right. If not, the turn goes round as usual. */
  readonly winnerLeads: boolean;
  /** The typical turns to first place, and to each later one, for four normal players and one pack. */
  readonly turns: { readonly first: number; readonly later: number };
  /** The title is the name that people know the game by. */
  readonly words: RuleWords & {
    /** The instructions use these two to say what may be claimed, and who plays after a call. */
    readonly claiming: string;
    readonly afterCall: string;
  };
}

interface EndRule {
  /** The game ends once this many seats have a place. */
  places(seats: SeatCount): number;
  readonly words: RuleWords;
}

/** Aces follow kings. */
const rankAt = (index: number): Rank => at(RANKS, (index + RANKS.length) % RANKS.length);

export const PACKS = {
  1: {
    copies: 4,
    words: {
      option: 'One',
      title: 'one pack',
      sentence: 'There is one pack, so a play has up to four cards.',
    },
  },
  2: {
    copies: 8,
    words: {
      option: 'Two',
      title: 'two packs',
      sentence: 'There are two packs, so a play has up to eight cards.',
    },
  },
} as const satisfies Record<PackCount, PackRule>;

export const CLAIMS = {
  adjacent: {
    next: (last) => (last ? [-1, 0, 1].map((step) => rankAt(RANKS.indexOf(last) + step)) : RANKS),
    timetable: null,
    hasFreeLead: true,
    hasNeighbours: true,
    hasSkips: false,
    winnerLeads: false,
    turns: { first: 70, later: 28 },
    words: {
      title: 'Cheat',
      claiming:
        'It must be the last claim’s rank, one above or one below. King and ace are neighbours. On an empty pile, any rank will do.',
      afterCall: 'The next player may then claim any rank.',
      option: 'Same, up or down',
      sentence: 'Claim the same rank, one up or one down.',
    },
  },
  ascending: {
    next: (_, plays) => [rankAt(plays)],
    timetable: rankAt,
    hasFreeLead: false,
    hasNeighbours: false,
    hasSkips: false,
    winnerLeads: false,
    turns: { first: 80, later: 60 },
    words: {
      title: 'I Doubt It',
      claiming:
        'The first claim is aces, and each is one rank up from the last. Aces follow kings.',
      afterCall: 'The next player carries on with the next rank up.',
      option: 'Always one up',
      sentence: 'Each claim is one rank up, from aces, even after a pick-up.',
    },
  },
  same: {
    next: (last) => (last ? [last] : RANKS),
    timetable: null,
    hasFreeLead: true,
    hasNeighbours: false,
    hasSkips: true,
    winnerLeads: true,
    turns: { first: 88, later: 43 },
    words: {
      title: 'Bluff',
      claiming:
        'On an empty pile, any rank will do. After that you must claim the same rank, or skip. When everyone has skipped in a row, the pile leaves the game unseen, and the player after the last to lay leads.',
      afterCall: 'Whoever was right then leads, with any rank.',
      option: 'Same rank, or skip',
      sentence: 'The leader names any rank. After that, claim the same rank or skip.',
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
  readonly packs: PackCount;
  readonly claims: keyof typeof CLAIMS;
  readonly ends: keyof typeof ENDS;
}

/** A link holds a choice's index, so a new one goes last in its list. */
export const CHOICES: { readonly [Name in keyof Rules]: readonly Rules[Name][] } = {
  seats: SEAT_COUNTS,
  packs: PACK_COUNTS,
  claims: keysOf(CLAIMS),
  ends: keysOf(ENDS),
};

/** The default rules. They must never change, because high scores are won under them. */
export const RULES_V1: Rules = { seats: 4, packs: 1, claims: 'adjacent', ends: 'two-left' };

export const VARIANTS: readonly Rules[] = keysOf(CHOICES).reduce(
  (sets, name) => sets.flatMap((rules) => CHOICES[name].map((it) => ({ ...rules, [name]: it }))),
  [RULES_V1],
);

export function isSameRules(a: Rules, b: Rules): boolean {
  return keysOf(CHOICES).every((name) => a[name] === b[name]);
}

export function isStandard(rules: Rules): boolean {
  return isSameRules(rules, RULES_V1);
}

export function claimRuleOf({ claims }: Rules): ClaimRule {
  return CLAIMS[claims];
}

export function placesIn({ seats, ends }: Rules): number {
  return ENDS[ends].places(seats);
}

export function copiesIn({ packs }: Rules): number {
  return PACKS[packs].copies;
}

/** The largest claim is a whole rank. */
export function mostLaid(rules: Rules): number {
  return copiesIn(rules);
}

export function cardsIn(rules: Rules): number {
  return RANKS.length * copiesIn(rules);
}

/** A party is a large table. Its games are longer, and its pages need more room. */
export function isParty({ seats }: { readonly seats: number }): boolean {
  return seats > 6;
}

export function turnLimitOf(rules: Rules): number {
  return 1000 * rules.packs * (isParty(rules) ? 2 : 1);
}
