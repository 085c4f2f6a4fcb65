import { sql } from 'kysely';
import { hexDigest } from '../digest.ts';
import type { Database } from './database.ts';

// Functions share no memory, so limits are counted in the database. An address is stored only as a
// hash, whose salt is deleted after its day. Each row holds one time, which each use moves later
// (the generic cell rate algorithm).

/** An address may do something `burst` times at once, and then once every `everyMs`. */
export interface Limit {
  readonly name: string;
  readonly burst: number;
  readonly everyMs: number;
}

const DAY_MS = 86_400_000;

/** What one address has left of one limit. */
export class Allowance {
  readonly #db: Database;
  readonly #limit: Limit;
  readonly #address: string;
  readonly #now = Date.now();
  readonly #day = Math.floor(this.#now / DAY_MS);

  constructor(db: Database, limit: Limit, address: string) {
    this.#db = db;
    this.#limit = limit;
    this.#address = address;
  }

  /** How long the next use would have to wait. It writes nothing. */
  async waitMs(): Promise<number> {
    const salt = await this.#loadSalt();
    if (!salt) return 0;
    const row = await this.#db
      .selectFrom('address_limits')
      .select('whole_at')
      .where('hash', '=', this.#hash(salt))
      .executeTakeFirst();
    return this.#waitAfter(row?.whole_at ?? 0);
  }

  /** Counts one use, and gives how long it must wait. One that would wait too long is not counted. */
  async use(mostWaitMs = 0): Promise<number> {
    const { burst, everyMs } = this.#limit;
    const hash = this.#hash((await this.#loadSalt()) ?? (await this.#startDay()));
    const stored = sql.ref<number>('address_limits.whole_at');
    const row = await this.#db
      .insertInto('address_limits')
      .values({ hash, day: this.#day, whole_at: this.#now + everyMs })
      .onConflict((conflict) =>
        conflict
          .column('hash')
          .doUpdateSet({
            whole_at: sql`case when ${stored} > ${this.#now} then ${stored} else ${this.#now} end + ${everyMs}`,
          })
          .where(stored, '<=', this.#now + (burst - 1) * everyMs + mostWaitMs),
      )
      .returning('whole_at')
      .executeTakeFirst();
    return row ? this.#waitAfter(row.whole_at - everyMs) : Number.POSITIVE_INFINITY;
  }

  #waitAfter(wholeAt: number): number {
    const { burst, everyMs } = this.#limit;
    return Math.max(0, wholeAt - this.#now - (burst - 1) * everyMs);
  }

  #hash(salt: string): string {
    return hexDigest(`${salt} ${this.#limit.name} ${this.#address}`, 32);
  }

  async #loadSalt(): Promise<string | undefined> {
    const row = await this.#db
      .selectFrom('address_salts')
      .select('salt')
      .where('day', '=', this.#day)
      .executeTakeFirst();
    return row?.salt;
  }

  /** Servers may race to do this, so it gives the salt that was stored first. */
  async #startDay(): Promise<string> {
    await sweepAllowances(this.#db, this.#now);
    const { salt } = await this.#db
      .insertInto('address_salts')
      .values({ day: this.#day, salt: crypto.randomUUID() })
      .onConflict((conflict) => conflict.column('day').doUpdateSet({ day: this.#day }))
      .returning('salt')
      .executeTakeFirstOrThrow();
    return salt;
  }
}

/** Deletes earlier days' salts and counts, and the counts whose allowance is whole again. */
export async function sweepAllowances(db: Database, now: number): Promise<void> {
  const today = Math.floor(now / DAY_MS);
  await db.deleteFrom('address_salts').where('day', '<', today).execute();
  await db
    .deleteFrom('address_limits')
    .where((eb) => eb('day', '<', today).or('whole_at', '<=', now))
    .execute();
}
