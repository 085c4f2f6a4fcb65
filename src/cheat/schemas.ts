import * as v from 'valibot';
import { RANKS } from '../cards/card.ts';
import { CardCode } from '../cards/schemas.ts';
import { count, type Infer, link, list } from '../shared/schemas.ts';
import { CHOICES, type Rules } from './house-rules.ts';
import { LEVELS } from './levels.ts';

// docs/cheat-api.md describes each field. Pages import only the types, to stay light.

const cards = list(CardCode);
const rank = v.picklist(RANKS);
const seat = count;
const level = v.picklist(LEVELS);
const place = v.nullable(v.pipe(count, v.minValue(1)));
const rules: v.GenericSchema<Rules> = v.strictObject({
  seats: v.picklist(CHOICES.seats),
  packs: v.picklist(CHOICES.packs),
  claims: v.picklist(CHOICES.claims),
  ends: v.picklist(CHOICES.ends),
});

const Claim = v.strictObject({ seat, rank, count });
export type Claim = Infer<typeof Claim>;

const SeenCall = v.strictObject({
  caller: seat,
  cheat: v.boolean(),
  taker: seat,
  pile: count,
  /** The pile's cards, which only the seat that took them is told. */
  taken: v.nullable(cards),
});
export type SeenCall = Infer<typeof SeenCall>;

/** One turn, as one seat saw it. A skip has a `count` of 0. */
export const SeenTurn = v.strictObject({
  ...Claim.entries,
  /** These are known to the seat that laid them, and to everyone after a call. */
  cards: v.nullable(cards),
  /** False while the play may still be called. */
  settled: v.boolean(),
  call: v.nullable(SeenCall),
  place,
  /** How many cards left the game. It is set only on the skip that ended a round. */
  discarded: v.optional(count),
});
export type SeenTurn = Infer<typeof SeenTurn>;

export const CheatStats = v.strictObject({
  cheats: count,
  /** The most cards laid in one cheat. */
  largestCheat: count,
});
export type CheatStats = Infer<typeof CheatStats>;

export const SeatReport = v.strictObject({
  name: v.string(),
  human: v.boolean(),
  cards: count,
  place,
});
export type SeatReport = Infer<typeof SeatReport>;
const Standing = v.strictObject({ ...SeatReport.entries, ...CheatStats.entries });
export type Standing = Infer<typeof Standing>;

/** The fields that anyone may see, in a solo game or a shared one. */
export const publicViewFields = {
  level,
  rules,
  commitment: v.string(),
  turns: count,
  pile: count,
  discarded: count,
  claim: v.nullable(Claim),
  ranks: list(rank),
  events: list(SeenTurn),
};

const soloViewFields = {
  id: v.string(),
  step: count,
  seat,
  ranked: v.boolean(),
  hand: cards,
  ...publicViewFields,
};

const LiveView = v.strictObject({
  ...soloViewFields,
  status: v.literal('playing'),
  awaiting: v.picklist(['play', 'call']),
  seats: list(SeatReport),
});

/** The turns, from 1, on which the solo player called and another seat was quicker. */
const slowerCalls = list(count);

const FinishedView = v.strictObject({
  ...soloViewFields,
  status: v.literal('finished'),
  awaiting: v.null(),
  seats: list(Standing),
  seed: v.string(),
  permalink: link,
  earnsScore: v.boolean(),
  slowerCalls,
});
export type FinishedView = Infer<typeof FinishedView>;

export const GameView = v.variant('status', [LiveView, FinishedView]);
export type GameView = Infer<typeof GameView>;

export const ReplayMove = v.strictObject({
  seat,
  rank,
  cards,
  cheat: v.boolean(),
  caller: v.nullable(seat),
  /** The seats whose play or call a computer made for them, in a game among friends. */
  covered: v.optional(list(seat)),
});

export const Replay = v.strictObject({
  version: v.literal(1),
  level,
  rules,
  ranked: v.boolean(),
  /** This is set for a game among friends, whose seats have the names that people gave. */
  shared: v.optional(v.literal(true)),
  /** Set if the game was played on from another's replay: how many turns came from that. */
  playedOnFrom: v.optional(count),
  seed: v.string(),
  deck: cards,
  seats: list(Standing),
  moves: list(ReplayMove),
  /** A game among friends has none, because a table refuses a late call. */
  slowerCalls: v.optional(slowerCalls),
  permalink: link,
});
export type Replay = Infer<typeof Replay>;

const Par = v.strictObject({ place, turns: count });
export type Par = Infer<typeof Par>;

export const DailyDeal = v.strictObject({
  date: v.pipe(v.string(), v.isoDate()),
  seed: v.string(),
  level,
  rules,
  par: Par,
});
export type DailyDeal = Infer<typeof DailyDeal>;

export const ScoreRow = v.strictObject({
  name: v.string(),
  level,
  turns: count,
  ...CheatStats.entries,
  wonByCheat: v.boolean(),
  /** The time is in UTC. */
  date: v.pipe(v.string(), v.isoTimestamp()),
  /** The position in the level’s whole leaderboard under the chosen sort, or null if hidden. */
  place: v.nullable(count),
  permalink: link,
});
export type ScoreRow = Infer<typeof ScoreRow>;

export const ScorePage = v.strictObject({ scores: list(ScoreRow), total: count });
export type ScorePage = Infer<typeof ScorePage>;
