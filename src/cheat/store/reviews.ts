import { REVIEW_EDITION } from '#review-edition';
import type { Database } from '../../shared/store/database.ts';

/** A finished game's `Findings` as JSON, unless they were found by other code than ours. */
export async function loadReview(db: Database, address: string): Promise<string | undefined> {
  const record = await db
    .selectFrom('cheat_reviews')
    .select('review')
    .where((eb) => eb.and({ address, edition: REVIEW_EDITION }))
    .executeTakeFirst();
  return record?.review;
}

export async function saveReview(db: Database, address: string, review: string): Promise<void> {
  const latest = { edition: REVIEW_EDITION, review };
  await db
    .insertInto('cheat_reviews')
    .values({ address, ...latest })
    .onConflict((conflict) => conflict.column('address').doUpdateSet(latest))
    .execute();
}
