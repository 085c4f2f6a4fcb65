import type { ReportableGame } from '../reports.ts';
import { isOver } from '../rules.ts';
import { isDealt } from '../tables/table.ts';
import { playedBy } from '../tables/view.ts';
import { fromRecord } from './games.ts';
import type { GameRecord, TableRecord } from './schema.ts';
import { tableFrom } from './tables.ts';

/** A game of Cheat as it is stored, solo or shared. */
export type AnyGameRecord = GameRecord | TableRecord;

/** The game, if it is over. */
export function finishedFrom(record: AnyGameRecord): ReportableGame | undefined {
  const game = playedFrom(record);
  return game && isOver(game.state) ? game : undefined;
}

function playedFrom(record: AnyGameRecord): ReportableGame | undefined {
  if (!('code' in record)) return fromRecord(record);
  const table = tableFrom(record);
  return isDealt(table) ? playedBy(table) : undefined;
}
