import * as v from 'valibot';
import { CHEAT_ERRORS } from '../../cheat/errors.ts';
import { ReviewedReplay } from '../../cheat/review/schemas.ts';
import {
  CardCode,
  DailyDeal,
  GameView,
  ScorePage,
  ScoreRow,
  SeenTurn,
} from '../../cheat/schemas.ts';
import { TableView } from '../../cheat/tables/schemas.ts';
import { COLOUR_ERRORS } from '../../colours/api/errors.ts';
import { OUTCOMES, SCORINGS, SIDES } from '../../colours/match-up.ts';
import { SOURCES } from '../../colours/odds/supply.ts';
import { LESSON_ERRORS } from '../../lesson/api/errors.ts';
import { ClassSummary, Roster } from '../../lesson/schemas.ts';
import { FAULT_CODES, VERDICTS } from '../../marking/faults.ts';
import { SLIPS } from '../../marking/slips.ts';
import { HTTP_ERRORS } from '../../shared/http/errors.ts';
import { chance, count, link, list } from '../../shared/schemas.ts';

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

const scan = {
  tricks: list(v.strictObject({ winner: v.picklist(SIDES), cards })),
  leftover: cards,
};
const Game = v.strictObject({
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

export const ERRORS = { ...HTTP_ERRORS, ...COLOUR_ERRORS, ...LESSON_ERRORS, ...CHEAT_ERRORS };
const codeList = Object.entries(ERRORS)
  .map(([code, [status, meaning]]) => `- \`${code}\` (${status}): ${meaning}.`)
  .join('\n');

export const REPLIES = {
  Card: CardCode,
  Game,
  Marking: v.strictObject({
    verdict: v.picklist(VERDICTS),
    sure: v.boolean(),
    unread: list(v.strictObject({ line: count, text: v.string() })),
    faults: list(
      v.strictObject({
        code: v.picklist(FAULT_CODES),
        line: v.optional(count),
        trick: v.optional(count),
        slip: v.optional(v.picklist(Object.keys(SLIPS))),
        message: v.string(),
      }),
    ),
    game: v.nullable(Game),
    stated: v.strictObject(scan),
  }),
  Odds: v.strictObject({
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
      states: list(v.strictObject({ matched: v.string(), user: chance, tosses: v.number() })),
    }),
  }),
  Oembed: v.strictObject({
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
  }),
  CheatEvent: SeenTurn,
  CheatView: GameView,
  CheatReplay: ReviewedReplay,
  DailyDeal,
  TableView,
  ScoreRow,
  ScorePage,
  ClassSummary,
  ClassGames: v.strictObject({ ...ClassSummary.entries, games: list(Game) }),
  Roster,
  OpenApi: v.looseObject({
    openapi: v.string(),
    info: v.looseObject({ title: v.string(), version: v.string() }),
    paths: v.record(v.string(), v.unknown()),
  }),
  Health: v.strictObject({ status: v.literal('ok'), version: v.string() }),
  Problem: v.strictObject({
    type: v.string(),
    title: v.string(),
    status: count,
    code: v.pipe(
      v.picklist(Object.keys(ERRORS)),
      v.description(`Stable, and only ever added to.\n\n${codeList}`),
    ),
    detail: v.string(),
    field: v.optional(v.string()),
    requestId: v.optional(v.string()),
    pageMessage: v.optional(v.string()),
  }),
};
