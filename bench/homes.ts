import { statSync } from 'node:fs';
import { sql } from 'kysely';
import { runSql, startPostgres } from '../scripts/postgres.ts';
import { openLocalStorage, sqliteFile } from '../src/app/storage/local.ts';
import { freshToken } from '../src/cards/fresh.ts';
import type { CheatGame } from '../src/cheat/game.ts';
import { addGames, addressOf } from '../src/cheat/store/games.ts';
import type { Database } from '../src/shared/store/database.ts';
import { Deadline } from '../src/shared/store/deadline.ts';
import { scratchFolder } from './servers.ts';

export const DATABASES = ['SQLite', 'Postgres'] as const;

/** An empty database for a server to use, and a second door into it for setting scenes. */
export interface Home extends AsyncDisposable {
  readonly kind: (typeof DATABASES)[number];
  readonly dataDir: string;
  readonly databaseUrl: string | undefined;
  readonly db: Database;
  /** Lets it catch up with a bulk load, as it would in time, and gives its size on disk. */
  settle(): Promise<number>;
}

export async function openHome(kind: Home['kind']): Promise<Home> {
  const stack = new AsyncDisposableStack();
  const dataDir = stack.use(await scratchFolder()).path;
  const databaseUrl = kind === 'Postgres' ? stack.use(await startPostgres()).url : undefined;
  const storage = await openLocalStorage({ dataDir, databaseUrl, report: console.error });
  stack.defer(storage.close);
  const { db } = await storage.open(new Deadline(3_600_000));

  async function settle(): Promise<number> {
    if (!databaseUrl) {
      await sql`pragma wal_checkpoint(truncate)`.execute(db);
      return statSync(sqliteFile(dataDir)).size;
    }
    await runSql(databaseUrl, 'vacuum analyze');
    const [row] = await runSql(databaseUrl, 'select pg_database_size(current_database()) as bytes');
    return Number(row?.['bytes']);
  }
  return {
    kind,
    dataDir,
    databaseUrl,
    db,
    settle,
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

/** Stores games, and gives their ids. */
export async function plant({ db }: Home, games: readonly CheatGame[]): Promise<string[]> {
  const planted = games.map((game) => [freshToken(128), game] as const);
  await addGames(
    db,
    planted.map(([id, game]) => [addressOf(id), game]),
  );
  return planted.map(([id]) => id);
}
