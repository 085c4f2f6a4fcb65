import * as v from 'valibot';
import { CardCode } from '../../cards/schemas.ts';
import { count, type Infer, link, list } from '../../shared/schemas.ts';
import { CheatStats, publicViewFields, SeatReport } from '../schemas.ts';
import { REACTIONS } from './terms.ts';

// What a table tells a player or an onlooker. docs/tables.md describes each field.

const time = v.pipe(v.string(), v.isoTimestamp());

const TableSeat = v.strictObject({
  ...SeatReport.entries,
  away: v.boolean(),
  closed: v.boolean(),
  left: v.boolean(),
  missed: count,
  wins: count,
  reaction: v.nullable(v.strictObject({ kind: v.picklist(REACTIONS), at: time })),
});
export type TableSeat = Infer<typeof TableSeat>;

const inEveryView = {
  ...publicViewFields,
  code: v.string(),
  invite: link,
  version: count,
  round: count,
  playSeconds: count,
  callSeconds: count,
  host: v.nullable(count),
  seat: v.nullable(count),
  hand: v.nullable(list(CardCode)),
  turn: count,
  awaiting: v.nullable(v.picklist(['play', 'call'])),
  paused: v.boolean(),
  deadline: v.nullable(time),
  now: time,
  pollMs: count,
  rematch: v.nullable(v.string()),
  previous: v.nullable(v.string()),
  token: v.optional(v.string()),
};

const UnfinishedTableView = v.strictObject({
  ...inEveryView,
  status: v.picklist(['waiting', 'playing']),
  seats: list(TableSeat),
});

const FinishedTableView = v.strictObject({
  ...inEveryView,
  status: v.literal('finished'),
  seats: list(v.strictObject({ ...TableSeat.entries, ...CheatStats.entries })),
  seed: v.string(),
  permalink: link,
});
export type FinishedTableView = Infer<typeof FinishedTableView>;

export const TableView = v.variant('status', [UnfinishedTableView, FinishedTableView]);
export type TableView = Infer<typeof TableView>;
