import { MIGRATIONS } from '#migrations';
import { Lease, type Pool } from './database.ts';
import type { Deadline } from './deadline.ts';
import { LaterRelease, SetUpFault, setUpFault } from './failures.ts';

/**
 * Only Netlify migrates its own database, as it deploys. It keeps its own list of what it has applied,
 * so if we applied a migration, its next deploy would try that one again, and fail.
 */
export type Migrator = 'netlify' | 'us';

/** Postgres's `SQL_ASCII` keeps whatever bytes it is given. */
const HOLDS_ANY_TEXT = /^(UTF-?8|SQL_ASCII)$/;

/** Applies the migrations that the database lacks: all or none, and one server at a time. */
export async function migrate(pool: Pool, deadline: Deadline, by: Migrator = 'us'): Promise<void> {
  const lease = await Lease.take(pool, deadline);
  try {
    // Looking first lets a database that is full or locked still be read.
    const missing = await missingScripts(pool, lease);
    if (missing.length === 0) return;
    if (by === 'netlify') {
      throw new SetUpFault(
        'Netlify has not applied every migration to this database. Check that package.json lists @netlify/database, deploy again, and read the deploy’s log.',
      );
    }
    // A database that is in use must keep opening, whatever its encoding.
    if (missing.length === MIGRATIONS.length) await checkEncoding(pool, lease);
    await lease.script(pool.beginMigration);
    for (const script of await missingScripts(pool, lease)) await lease.script(script);
    await lease.script('commit');
  } catch (error) {
    lease.spoil();
    throw error;
  } finally {
    lease.end();
  }
}

/** `empty` has none of our tables, and `earlier` lacks some migrations. */
export type SchemaState = 'empty' | 'earlier' | 'current';

/** Only reads. Like `migrate`, it refuses a later release's database. */
export async function schemaStateOf(pool: Pool, deadline: Deadline): Promise<SchemaState> {
  const lease = await Lease.take(pool, deadline);
  const { length } = await missingScripts(pool, lease).finally(() => lease.end());
  if (length === 0) return 'current';
  return length === MIGRATIONS.length ? 'empty' : 'earlier';
}

async function missingScripts(pool: Pool, lease: Lease): Promise<string[]> {
  const isNew = (await select(lease, pool.findMigrations)).length === 0;
  const rows = isNew ? [] : await select(lease, 'select name from same_deal_migrations');
  const applied = rows.map(({ name }) => name);
  const later = applied.find((name) => !MIGRATIONS.some((ours) => ours.name === name));
  if (later) throw new LaterRelease(later);
  return MIGRATIONS.filter(({ name }) => !applied.includes(name)).map(({ script }) => script);
}

async function checkEncoding(pool: Pool, lease: Lease): Promise<void> {
  const [{ encoding = '' } = {}] = await select(lease, pool.findEncoding);
  if (!HOLDS_ANY_TEXT.test(encoding)) throw setUpFault('22P05');
}

async function select(lease: Lease, sql: string): Promise<Record<string, string>[]> {
  return (await lease.executeQuery<Record<string, string>>({ sql, parameters: [] })).rows;
}
