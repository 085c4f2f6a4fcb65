import { MIGRATIONS } from '#migrations';
import { Lease, type Pool } from './database.ts';
import type { Deadline } from './deadline.ts';

/** Applies the migrations that the database lacks: all or none, and one server at a time. */
export async function migrate(pool: Pool, deadline: Deadline): Promise<void> {
  const lease = await Lease.take(pool, deadline);
  try {
    // Looking first lets a database that is full or locked still be read.
    if ((await missingScripts(pool, lease)).length === 0) return;
    await lease.script(pool.beginMigration);
    for (const script of await missingScripts(pool, lease)) await lease.script(script);
    await lease.script('commit');
  } finally {
    lease.end();
  }
}

async function missingScripts(pool: Pool, lease: Lease): Promise<string[]> {
  const select = async (sql: string): Promise<{ name: string }[]> =>
    (await lease.executeQuery<{ name: string }>({ sql, parameters: [] })).rows;
  const isNew = (await select(pool.findMigrations)).length === 0;
  const applied = isNew ? [] : await select('select name from same_deal_migrations');
  return MIGRATIONS.filter(({ name }) => !applied.some((row) => row.name === name)).map(
    ({ script }) => script,
  );
}
