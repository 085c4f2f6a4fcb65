import * as v from 'valibot';
import { CardCode } from '../../cards/schemas.ts';
import { chance, count, link, list } from '../../shared/schemas.ts';
import { OUTCOMES, SCORINGS, SIDES } from '../match-up.ts';
import { SOURCES } from '../odds/supply.ts';

// The shapes of our replies. Tests hold real replies against them, and allow no undescribed field.

const cards = list(CardCode);
const sequence = v.pipe(v.string(), v.regex(/^[RB]{3,5}$/));
const matchUp = { user: sequence, computer: sequence, scoring: v.picklist(SCORINGS) };

const each = (keys: readonly string[], value: v.GenericSchema): v.GenericSchema =>
  v.strictObject(v.entriesFromList(keys, value));
const chances = (keys: readonly string[]): v.ObjectEntries => ({
  counts: each(keys, v.nullable(count)),
  probability: each(keys, chance),
});

export const scan = {
  tricks: list(v.strictObject({ winner: v.picklist(SIDES), cards })),
  leftover: cards,
};
export const Game = v.strictObject({
  version: v.literal(1),
  seed: v.nullable(v.string()),
  ...matchUp,
  deck: cards,
  ...scan,
  score: each(SIDES, count),
  outcome: v.picklist(OUTCOMES),
  transcript: v.string(),
  permalink: link,
  notes: v.optional(list(v.string())),
});

const raceStates = list(v.strictObject({ matched: v.string(), user: chance, tosses: v.number() }));

export const Odds = v.strictObject({
  ...matchUp,
  source: v.picklist(SOURCES),
  size: count,
  total: v.pipe(
    v.nullable(count),
    v.description('With the counts, null from 2^53. Never null for 52 cards.'),
  ),
  ...chances(OUTCOMES),
  firstTrick: v.strictObject(chances([...SIDES, 'nobody'])),
  coins: each(SIDES, chance),
  margins: list(
    v.strictObject({
      lead: v.pipe(v.number(), v.integer()),
      count: v.nullable(count),
      probability: chance,
    }),
  ),
  race: v.strictObject({
    tosses: v.number(),
    alone: each(SIDES, count),
    states: raceStates,
  }),
});

const run = v.pipe(
  v.string(),
  v.regex(/^[RB]{1,6}$/),
  v.description('R is heads, and B is tails.'),
);
const fraction = v.pipe(
  v.string(),
  v.regex(/^\d+(\/\d+)?$/),
  v.description('In lowest terms, as in "9/14" or "3". It may have hundreds of digits.'),
);

export const Race = v.strictObject({
  user: run,
  computer: run,
  heads: fraction,
  exact: each([...SIDES, 'tosses'], fraction),
  probability: each(SIDES, chance),
  alone: each(SIDES, v.number()),
  states: raceStates,
});

export const Oembed = v.strictObject({
  version: v.literal('1.0'),
  type: v.literal('rich'),
  title: v.string(),
  provider_name: v.string(),
  provider_url: link,
  html: v.string(),
  width: count,
  height: count,
  thumbnail_url: v.optional(link),
  thumbnail_width: v.optional(count),
  thumbnail_height: v.optional(count),
});
