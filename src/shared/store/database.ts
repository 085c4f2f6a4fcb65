import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  Kysely,
  type QueryResult,
} from 'kysely';
import type { Deadline } from './deadline.ts';
import type { Schema } from './schema.ts';

export type Database = Kysely<Schema>;

export interface StatementResult {
  readonly rows: unknown[];
  readonly changes: number;
}

export interface Connection {
  query(sql: string, parameters?: readonly unknown[]): Promise<StatementResult>;
  /** Runs several statements that take no parameters. */
  script(sql: string): Promise<unknown>;
  release(): void;
  /** In place of `release`, after a failure. Whatever was not committed is rolled back. */
  discard(): Promise<void>;
}

/** With `read`, the database itself refuses every write. */
export type AccessMode = 'read' | 'write';

/** All that differs between SQLite and Postgres. */
export interface Pool {
  /** Says which database this is, and holds no password. */
  readonly name: string;
  readonly dialect: Omit<Dialect, 'createDriver'>;
  /** An expression for the milliseconds since 1970. */
  readonly clock: string;
  /** The statement that starts a transaction. */
  readonly begin: string;
  /** Starts a transaction that no other server's migration can run beside. */
  readonly beginMigration: string;
  /** Gives a row if our table of migrations exists. */
  readonly findMigrations: string;
  /** Gives the `encoding` of the database's text. */
  readonly findEncoding: string;
  /** Gives a `provenance` of `in-use` or `restored`, or no row before the first `markInUse`. */
  readonly findProvenance: string;
  /** Makes a mark that a backup and restore does not keep. */
  readonly markInUse: string;
  /** Clears what is left of deleted text in one table's files, or in all. Postgres cannot. */
  scrub(table?: keyof Schema): Promise<void>;
  connect(timeUp?: AbortSignal): Promise<Connection>;
  close(): Promise<void>;
}

/** The database for one request. Every query either works in time or throws a `StorageFailure`. */
export function openDatabase(pool: Pool, deadline: Deadline): Database {
  const driver: Driver = {
    init: async () => undefined,
    destroy: async () => undefined,
    acquireConnection: () => Lease.take(pool, deadline),
    beginTransaction: (lease: Lease) => lease.script(pool.begin),
    commitTransaction: (lease: Lease) => lease.script('commit'),
    rollbackTransaction: async (lease: Lease) => lease.spoil(),
    releaseConnection: async (lease: Lease) => lease.end(),
  };
  return new Kysely({ dialect: { ...pool.dialect, createDriver: () => driver } });
}

/** A connection on loan. One that failed or hung is never lent again, so an outage heals by itself. */
export class Lease implements DatabaseConnection {
  readonly #connection: Connection;
  readonly #deadline: Deadline;
  #isSpoiled = false;

  private constructor(connection: Connection, deadline: Deadline) {
    this.#connection = connection;
    this.#deadline = deadline;
  }

  static take(pool: Pick<Pool, 'connect'>, deadline: Deadline): Promise<Lease> {
    return deadline.wait(async (timeUp) => {
      const connection = await pool.connect(timeUp);
      if (timeUp.aborted) connection.release();
      return new Lease(connection, deadline);
    });
  }

  async executeQuery<Row>({
    sql,
    parameters,
  }: Pick<CompiledQuery, 'sql' | 'parameters'>): Promise<QueryResult<Row>> {
    const { rows, changes } = await this.#use(() => this.#connection.query(sql, parameters));
    return { rows: rows as Row[], numAffectedRows: BigInt(changes) };
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery<Row>(query);
  }

  async script(sql: string): Promise<void> {
    await this.#use(() => this.#connection.script(sql));
  }

  /** Marks the connection to be closed. That rolls back, and works even if it no longer answers. */
  spoil(): void {
    this.#isSpoiled = true;
  }

  end(): void {
    if (this.#isSpoiled) void this.#connection.discard();
    else this.#connection.release();
  }

  async #use<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await this.#deadline.wait(work);
    } catch (error) {
      this.spoil();
      throw error;
    }
  }
}
