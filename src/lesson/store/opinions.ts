import type { Sequence } from '../../colours/sequence.ts';
import type { Database } from '../../shared/store/database.ts';
import type { Store } from '../../shared/store/storage.ts';
import type { Slide } from '../lesson.ts';
import { MISSED, mayPredict, mayVote, showsRule, type Vote } from '../opinions.ts';
import type { Opinions } from '../schemas.ts';
import { changeClass, withClassLocked } from './classes.ts';

export type Opinion = { readonly vote: Vote } | { readonly prediction: Sequence };

/** Stores nothing once the lesson has moved on. Until then a vote can change, but not a prediction. */
export async function saveOpinion(
  store: Store,
  code: string,
  number: number,
  opinion: Opinion,
): Promise<void> {
  await withClassLocked(store, code, async (within, slide) => {
    const pupil = await within
      .selectFrom('class_pupils')
      .select(['played', 'prediction'])
      .where((eb) => eb.and({ code, number }))
      .executeTakeFirst();
    if (!pupil) return;
    const isOpen =
      'vote' in opinion ? mayVote(slide, pupil) : mayPredict(slide) && pupil.prediction === null;
    if (!isOpen) return;
    await within
      .updateTable('class_pupils')
      .set(opinion)
      .where((eb) => eb.and({ code, number }))
      .execute();
    await changeClass(within, code, {});
  });
}

/**
 * Showing the rule ends the predicting for good, so that going back cannot add guesses made with the
 * answer in hand. If nobody has predicted yet, the teacher has only gone too far, and may still ask.
 */
export async function showSlide(store: Store, code: string, slide: Slide): Promise<void> {
  await withClassLocked(store, code, async (within) => {
    await changeClass(within, code, slide);
    if (!showsRule(slide)) return;
    const predictions = within
      .selectFrom('class_pupils')
      .select('prediction')
      .where('code', '=', code)
      .where('prediction', '!=', MISSED);
    await within
      .updateTable('class_pupils')
      .set({ prediction: MISSED })
      .where('code', '=', code)
      .where('prediction', 'is', null)
      .where((eb) => eb.exists(predictions))
      .execute();
  });
}

export function countOpinions(db: Database, code: string, reply: Sequence): Promise<Opinions> {
  return db
    .selectFrom('class_pupils')
    .select(({ fn }) => [
      fn.countAll<number>().filterWhere('vote', '=', 'fair').as('fair'),
      fn.countAll<number>().filterWhere('vote', '=', 'unfair').as('unfair'),
      fn.countAll<number>().filterWhere('prediction', '!=', MISSED).as('predicted'),
      fn.countAll<number>().filterWhere('prediction', '=', reply).as('right'),
    ])
    .where('code', '=', code)
    .executeTakeFirstOrThrow();
}
