import type { Scoring, Side } from '../match-up.ts';

// The words that a transcript's sentences are made of, in lower case.

const words = (list: string): ReadonlySet<string> => new Set(list.split(' '));

const forSide = (side: Side, list: string): [string, Side][] =>
  list.split(' ').map((word) => [word, side]);

export const SIDE_NAMES = new Map([
  ...forSide('user', "user user's you your you've player player's human"),
  ...forSide('computer', "computer computer's cpu comp dealer opponent machine bot ai"),
]);
export const PLAYER_NUMBERS = new Map([
  ...forSide('user', '1 one'),
  ...forSide('computer', '2 two'),
]);
export const WINS = words('wins win won takes take took gets get got claims scores scored');
export const LOSES = words('lose loses lost');
export const DRAW = words('draw drawn tie tied');
export const TRICK = words('trick round hand pile point');
export const GAME = words('game match overall');
export const WINNER = words('winner');
/** Words that may stand inside a sentence and change nothing. */
export const SMALL = words(': the a an this that is was are has have had to goes by with of and s');
export const PICKING = words(
  'chose choose chooses chosen choice choices picked pick picks selected selects selection plays played sequence pattern colours colors guess went for',
);
export const COUNTING = words(
  'score scores total totals final tricks cards points won got scored took',
);
export const AFTER_PLAYER = new Set([...WINS, ...PICKING, 'has', ':']);
export const AWARDING = words('won taken winner awarded');
export const AND = words('and');
export const COLON = words(':');
export const SEED = words('seed');
/** Words that label cards, and so do not make their line prose. */
export const LABELS = words(
  'deck pack card cards shuffled order dealt left over leftover leftovers remaining rest unused unclaimed trick therefore colours colors array',
);
export const UNITS: Readonly<Record<string, Scoring>> = {
  trick: 'tricks',
  tricks: 'tricks',
  card: 'cards',
  cards: 'cards',
};
export const NUMBER_WORDS =
  'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
