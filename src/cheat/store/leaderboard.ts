import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type { Database } from '../../shared/store/database.ts';
import type { Schema } from '../../shared/store/schema.ts';
import type { Level } from '../levels.ts';
import { foldName } from '../names.ts';
import type { ScoreSort } from '../score.ts';
import type { ScoreRecord } from './schema.ts';
import type { StoredScore } from './scores.ts';

// Reading the high scores: pages, searches and places.

export interface PlacedScore extends StoredScore {
  /** In its level's whole leaderboard, from 1. A hidden score has none. */
  readonly place: number | null;
}

export interface ScoreSearch {
  readonly level: Level;
  readonly sort: ScoreSort;
  readonly name: string;
  readonly limit: number;
  readonly offset: number;
}

/** Best first. Ties go to fewer turns, then the later date. Each has an index. */
const ORDERS = {
  turns: ['turns', 'date_order', 'address'],
  cheats: ['cheats_order', 'date_order', 'address'],
  largestCheat: ['largest_cheat_order', 'date_order', 'address'],
} as const;

type ScoreQuery = SelectQueryBuilder<Schema, 'cheat_scores', object>;

/** A game's score, placed by fewest turns. */
export async function loadScore(db: Database, address: string): Promise<PlacedScore | undefined> {
  const record = await db
    .selectFrom('cheat_scores')
    .selectAll()
    .where('address', '=', address)
    .executeTakeFirst();
  if (!record) return undefined;
  const [place = null] = record.hidden ? [] : await placesOf(db, [record], 'turns');
  return { ...fromRecord(record), place };
}

export async function listScores(
  db: Database,
  { level, sort, name, limit, offset }: ScoreSearch,
): Promise<{ scores: PlacedScore[]; total: number }> {
  const wanted = foldName(name);
  const found = tableOf(db, level).$if(wanted !== '', (query) => query.where(nameHolds(wanted)));
  const counted =
    wanted === ''
      ? db.selectFrom('cheat_score_totals').select('total').where('level', '=', level)
      : found.select((eb) => eb.fn.countAll<number>().as('total'));
  const total = (await counted.executeTakeFirst())?.total ?? 0;
  if (offset >= total) return { scores: [], total };

  // The index alone finds the page, from whichever end is nearer.
  const end = Math.min(total, offset + limit);
  const [direction, skipped] =
    offset <= total - end ? (['asc', offset] as const) : (['desc', total - end] as const);
  const page = inOrder(found, sort, direction)
    .select('address')
    .limit(end - offset)
    .offset(skipped);
  const records = await inOrder(db.selectFrom('cheat_scores'), sort, 'asc')
    .selectAll()
    .where('address', 'in', page)
    .execute();
  const places = wanted === '' ? [] : await placesOf(db, records, sort);
  const scores = records.map((record, index) => ({
    ...fromRecord(record),
    place: places[index] ?? offset + index + 1,
  }));
  return { scores, total };
}

function tableOf(db: Database, level: Level): ScoreQuery {
  return db.selectFrom('cheat_scores').where('level', '=', level).where('hidden', '=', 0);
}

function inOrder(query: ScoreQuery, sort: ScoreSort, direction: 'asc' | 'desc'): ScoreQuery {
  return ORDERS[sort].reduce((ordered, column) => ordered.orderBy(column, direction), query);
}

function nameHolds(folded: string): Expression<SqlBool> {
  return sql`folded_name like ${`%${folded.replace(/[%_!]/g, '!$&')}%`} escape '!'`;
}

/** The places of sorted scores. Counting the rows between each pair walks the index only once. */
async function placesOf(
  db: Database,
  records: readonly ScoreRecord[],
  sort: ScoreSort,
): Promise<number[]> {
  if (records.length === 0) return [];
  const gaps = records.map((record, index) => {
    const above = records[index - 1];
    const upTo = tableOf(db, record.level).where(stands(sort, '<=', record));
    return (above ? upTo.where(stands(sort, '>', above)) : upTo)
      .select((eb) => eb.fn.countAll<number>().as('rows'))
      .as(`gap_${index}`);
  });
  const counts = await db.selectNoFrom(gaps).executeTakeFirstOrThrow();
  let place = 0;
  return Object.values(counts).map((rows) => {
    place += Number(rows);
    return place;
  });
}

function stands(sort: ScoreSort, comparison: '<=' | '>', record: ScoreRecord): Expression<SqlBool> {
  const columns = sql.join(ORDERS[sort].map((column) => sql.ref(column)));
  const values = sql.join(ORDERS[sort].map((column) => record[column]));
  return sql`(${columns}) ${sql.raw(comparison)} (${values})`;
}

function fromRecord(record: ScoreRecord): StoredScore {
  const { address, level, name, turns, cheats } = record;
  return {
    name,
    level,
    turns,
    cheats,
    largestCheat: record.largest_cheat,
    wonByCheat: record.won_by_cheat === 1,
    date: new Date(record.saved_at).toISOString(),
    address,
    hidden: record.hidden === 1,
  };
}
