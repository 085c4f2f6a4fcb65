import { PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler } from 'kysely';
import pg from 'pg';
import type { Connection, Pool } from './database.ts';

const CONNECT_MS = 5000;
const IDLE_MS = 10_000;
/** Any number, so long as every server uses the same. */
const MIGRATION_LOCK = 52_2626;

export function postgresPool(connectionString: string): Pool {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: CONNECT_MS,
    idleTimeoutMillis: IDLE_MS,
    allowExitOnIdle: true,
    types: { getTypeParser },
  });
  // A lost connection fails its query, if it has one. An unheard error event would end the process.
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const idleSince = new WeakMap<pg.PoolClient, number>();
  pool.on('release', (_, client) => idleSince.set(client, Date.now()));

  async function connect(): Promise<Connection> {
    const client = await pool.connect();
    // A function is frozen between requests, timers and all, while the database drops idle clients.
    if (Date.now() - (idleSince.get(client) ?? Date.now()) <= IDLE_MS) return connectionOf(client);
    client.release(true);
    return connect();
  }

  return {
    dialect: {
      createAdapter: () => new PostgresAdapter(),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => new PostgresQueryCompiler(),
    },
    begin: 'begin',
    beginMigration: `begin; select pg_advisory_xact_lock(${MIGRATION_LOCK})`,
    findMigrations:
      "select 1 from pg_tables where schemaname = current_schema() and tablename = 'same_deal_migrations'",
    connect,
    close: () => pool.end(),
  };
}

function connectionOf(client: pg.PoolClient): Connection {
  return {
    async query(sql, parameters = []) {
      const { rows, rowCount } = await client.query(sql, [...parameters]);
      return { rows, changes: rowCount ?? 0 };
    },
    script: (sql) => client.query(sql),
    release: () => client.release(),
    discard: () => client.release(true),
  };
}

/** Our bigints are dates and counts, which a number holds exactly. */
function getTypeParser(type: number): (text: string) => unknown {
  return type === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(type);
}

function ignore(): void {}
