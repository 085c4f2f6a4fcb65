import { setTimeout as sleep } from 'node:timers/promises';
import { PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler } from 'kysely';
import pg from 'pg';
import type { AccessMode, Connection, Pool } from './database.ts';
import { SetUpFault } from './failures.ts';

const CONNECT_MS = 5000;
const IDLE_MS = 10_000;
const STATEMENT_MS = 10_000;
/** The id of the advisory lock. Any number will do, so long as every server uses the same. */
const MIGRATION_LOCK = 52_2626;

/**
 * Postgres itself ends a transaction whose server has frozen, soon enough for a request that waits on
 * its lock to succeed. They are statements and not start-up options, which a pooler may refuse.
 */
const LIMITS = [
  'idle_in_transaction_session_timeout = 3000',
  'lock_timeout = 3500',
  `statement_timeout = ${STATEMENT_MS}`,
];
const setting = (scope: 'session' | 'local', limits: readonly string[]): string =>
  limits.map((limit) => `set ${scope} ${limit}`).join('; ');

/** A pooler may run each transaction in another session, so each sets the limits again. */
const BEGIN = `begin; ${setting('local', LIMITS)}`;
const PATIENCE = setting('local', ["lock_timeout = '30s'", "statement_timeout = '30s'"]);

/**
 * pg_restore makes each table anew, with another oid, and writes each row in another transaction.
 * In a new cluster the oid may come out the same, so both are compared.
 */
const GAMES_OID = "'cheat_games'::regclass::oid::text";
const FIND_PROVENANCE = `
  select case when games_table = ${GAMES_OID} and written_by = xmin::text
    then 'in-use' else 'restored' end as provenance
  from database_identity`;
const MARK_IN_USE = `
  with cleared as (delete from database_identity)
  insert into database_identity values (${GAMES_OID}, (txid_current() % 4294967296)::text)`;

class Client extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    // A lost connection fails its query, if it has one. An unheard error event would end the process.
    this.on('error', ignore);
    // If logging in fails on our side, `pg` leaves the socket open, and Postgres waits on it.
    this.connection.on('error', () => this.connection.stream.destroy());
  }
}

export function postgresPool(url: string, mode: AccessMode = 'write'): Pool {
  const address = checkedAddress(url);
  const limits = { text: setting('session', LIMITS), query_timeout: CONNECT_MS };
  const pool = new pg.Pool({
    connectionString: address,
    connectionTimeoutMillis: CONNECT_MS,
    idleTimeoutMillis: IDLE_MS,
    allowExitOnIdle: true,
    types: { getTypeParser },
    Client,
    onConnect: (client) => client.query(limits),
  }).on('error', ignore);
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
    name: nameOf(address),
    dialect: {
      createAdapter: () => new PostgresAdapter(),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => new PostgresQueryCompiler(),
    },
    clock: 'cast(extract(epoch from clock_timestamp()) * 1000 as bigint)',
    begin: BEGIN,
    beginMigration: `${BEGIN}; ${PATIENCE}; select pg_advisory_xact_lock(${MIGRATION_LOCK})`,
    findMigrations:
      "select 1 from pg_tables where schemaname = current_schema() and tablename = 'same_deal_migrations'",
    findEncoding: "select current_setting('server_encoding') as encoding",
    findProvenance: FIND_PROVENANCE,
    markInUse: MARK_IN_USE,
    scrub: async () => undefined,
    connect: mode === 'read' ? () => connect().then(readOnly) : connect,
    close: () => pool.end(),
  };
}

function connectionOf(client: pg.PoolClient): Connection {
  let running: Promise<unknown> | undefined;
  function run(sql: string, parameters?: unknown[]): Promise<pg.QueryResult> {
    const result = client.query(sql, parameters);
    running = result.catch(ignore);
    return result;
  }
  return {
    async query(sql, parameters = []) {
      const { rows, rowCount } = await run(sql, [...parameters]);
      return { rows, changes: rowCount ?? 0 };
    },
    script: (sql) => run(sql),
    release: () => client.release(),
    // Postgres keeps a session until its statement ends, even if we hang up. Keeping its place in
    // the pool until then is what bounds our connections.
    async discard() {
      await Promise.race([running, sleep(STATEMENT_MS, undefined, { ref: false })]);
      client.release(true);
    },
  };
}

/** A setting for the whole session could reach a server that shares this one's pooler. */
function readOnly(connection: Connection): Connection {
  async function inTransaction<T>(work: () => Promise<T>): Promise<T> {
    await connection.script('begin read only');
    const result = await work();
    await connection.script('commit');
    return result;
  }
  return {
    ...connection,
    query: (sql, parameters) => inTransaction(() => connection.query(sql, parameters)),
    script: (sql) => inTransaction(() => connection.script(sql)),
  };
}

function nameOf(address: string): string {
  // A bare / or ? in a password makes part of it pass for the port or the database.
  if (/\/\/.*[/?].*@/.test(address)) return 'the Postgres database in DATABASE_URL';
  const { host, port, database } = new pg.Client(address);
  return `the Postgres database "${database}" at ${host}:${port}`;
}

/** No message quotes the address, because it holds a password. */
function checkedAddress(url: string): string {
  if (!/^postgres(ql)?:\/\//i.test(url)) {
    throw new SetUpFault(
      'DATABASE_URL is not a Postgres address. Write it as postgres://USER:PASSWORD@HOST/NAME, or unset it to use SQLite.',
    );
  }
  // `pg` takes "require" to mean this, with a warning that its next version will check nothing.
  const address = url.includes('uselibpqcompat')
    ? url
    : url.replace('sslmode=require', 'sslmode=verify-full');
  const unreadable = new SetUpFault(
    'DATABASE_URL cannot be read. In its password, write # as %23, / as %2F, ? as %3F and % as %25.',
  );
  // After digits, a # gives a good address for the wrong host.
  if (/#.*@/.test(url)) throw unreadable;
  try {
    new pg.Client(address);
    return address;
  } catch (error) {
    const { path, code } = error as NodeJS.ErrnoException;
    if (!path) throw unreadable;
    throw new SetUpFault(`DATABASE_URL names ${path}, which cannot be read (${code}). Check it.`);
  }
}

/** Our bigints are dates and counts, which a number holds exactly. */
function getTypeParser(type: number): (text: string) => unknown {
  return type === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(type);
}

function ignore(): void {}
