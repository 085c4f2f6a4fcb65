import * as v from 'valibot';
import { PACK, RANKS } from '../../cards/card.ts';
import { LEVELS } from '../../cheat/levels.ts';
import { SEATS } from '../../cheat/rules.ts';
import { OUTCOMES, SCORINGS, SIDES } from '../../colours/match-up.ts';

// The shapes of our replies. Tests hold real replies against them, and allow no undescribed field.

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const chance = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const link = v.pipe(v.string(), v.url());
const Card = v.picklist(PACK);
const cards = v.array(Card);
const rank = v.picklist(RANKS);
const seat = v.picklist(SEATS);
const level = v.picklist(LEVELS);
const place = v.nullable(v.picklist([1, 2]));
const sequence = v.pipe(v.string(), v.regex(/^[RB]{3,5}$/));
const matchUp = { user: sequence, computer: sequence, scoring: v.picklist(SCORINGS) };

const each = (keys: readonly string[], value: v.GenericSchema): v.GenericSchema =>
  v.strictObject(v.entriesFromList(keys, value));
const chances = (keys: readonly string[]): v.ObjectEntries => ({
  counts: each(keys, count),
  probability: each(keys, chance),
});

const claim = { seat, rank, count };
const seatReport = { name: v.string(), cards: count, place };
const cheating = { cheats: count, largestCheat: count };
const standings = v.array(v.strictObject({ ...seatReport, ...cheating }));
const call = {
  caller: seat,
  cheat: v.boolean(),
  taker: seat,
  pile: count,
  taken: v.nullable(cards),
};
const CheatEvent = v.strictObject({
  ...claim,
  cards: v.nullable(cards),
  settled: v.boolean(),
  call: v.nullable(v.strictObject(call)),
  place,
});
const view = {
  id: v.string(),
  step: count,
  level,
  ranked: v.boolean(),
  commitment: v.string(),
  turns: count,
  hand: cards,
  pile: count,
  claim: v.nullable(v.strictObject(claim)),
  ranks: v.array(rank),
  events: v.array(CheatEvent),
};
const ScoreRow = v.strictObject({
  name: v.string(),
  level,
  turns: count,
  ...cheating,
  wonByCheat: v.boolean(),
  date: v.pipe(v.string(), v.isoTimestamp()),
  permalink: link,
});

export const REPLIES = {
  Card,
  Game: v.strictObject({
    version: v.literal(1),
    seed: v.nullable(v.string()),
    ...matchUp,
    deck: cards,
    tricks: v.array(v.strictObject({ winner: v.picklist(SIDES), cards })),
    leftover: cards,
    score: each(SIDES, count),
    outcome: v.picklist(OUTCOMES),
    transcript: v.string(),
    permalink: link,
  }),
  Odds: v.strictObject({
    ...matchUp,
    total: count,
    ...chances(OUTCOMES),
    firstTrick: v.strictObject(chances([...SIDES, 'nobody'])),
    coins: each(SIDES, chance),
  }),
  CheatEvent,
  CheatView: v.variant('status', [
    v.strictObject({
      ...view,
      status: v.literal('playing'),
      awaiting: v.picklist(['play', 'call']),
      seats: v.array(v.strictObject(seatReport)),
    }),
    v.strictObject({
      ...view,
      status: v.literal('finished'),
      awaiting: v.null(),
      seats: standings,
      seed: v.string(),
      permalink: link,
      earnsScore: v.boolean(),
    }),
  ]),
  CheatReplay: v.strictObject({
    version: v.literal(1),
    level,
    ranked: v.boolean(),
    seed: v.string(),
    deck: cards,
    seats: standings,
    moves: v.array(
      v.strictObject({ seat, rank, cards, cheat: v.boolean(), caller: v.nullable(seat) }),
    ),
    permalink: link,
  }),
  ScoreRow,
  ScorePage: v.strictObject({ scores: v.array(ScoreRow), total: count }),
  Problem: v.strictObject({
    type: v.string(),
    title: v.string(),
    status: count,
    detail: v.string(),
    field: v.optional(v.string()),
    requestId: v.optional(v.string()),
  }),
};
