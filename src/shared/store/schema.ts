/**
 * The tables that the migrations make. Each product adds its own in its
 * `store/schema.ts`, and docs/storage.md describes the columns.
 */
export interface Schema {
  /** The names of the imports of older data that have finished, and of games not to import. */
  imports: { name: string };
  address_salts: { day: number; salt: string };
  address_limits: { hash: string; day: number; whole_at: number };
}

/** SQLite has no booleans. */
export type Flag = 0 | 1;

export function toFlag(value: boolean): Flag {
  return value ? 1 : 0;
}
