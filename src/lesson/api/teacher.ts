import { freshCode, freshToken } from '../../cards/fresh.ts';
import { BadInput, inField } from '../../shared/bad-input.ts';
import type { Handler, RequestContext } from '../../shared/http/context.ts';
import { readEntries, readRequest } from '../../shared/http/entries.ts';
import { readFields } from '../../shared/http/fields.ts';
import { countMade } from '../../shared/http/limits.ts';
import { openStore } from '../../shared/http/open-store.ts';
import { createdReply, emptyReply, jsonReply, type Reply } from '../../shared/http/reply.ts';
import type { Limit } from '../../shared/store/allowances.ts';
import { toFlag } from '../../shared/store/schema.ts';
import type { Store } from '../../shared/store/storage.ts';
import { parseWhole } from '../../shared/text.ts';
import { hashedTokenFor, tokenFor } from '../../shared/tokens.ts';
import { addClass, changeClass, deleteClass } from '../store/classes.ts';
import { showSlide } from '../store/opinions.ts';
import { removePupil } from '../store/pupils.ts';
import type { ClassRecord } from '../store/schema.ts';
import { classFor, summaryOf, teachersClass } from './access.ts';
import { NewClassRequest, StageRequest } from './requests.ts';

/** Two classes at once for each of a thousand pupils, should they all try the teacher's page. */
export const CLASS_LIMIT: Limit = { name: 'classes', burst: 2000, everyMs: 60_000 };

export async function makeRoute(context: RequestContext): Promise<Reply> {
  const {
    title = '',
    scoring = 'tricks',
    key = freshToken(128),
  } = await readRequest(context, NewClassRequest);
  const store = await openStore(context);
  const { db } = store;
  await countMade(context, store, CLASS_LIMIT);
  const credential = hashedTokenFor(key, freshToken(128));
  const start = { stage: 'waiting', step: 0, locked: 0, version: 0, pupils: 0, joined: 0 } as const;
  let made: ClassRecord | undefined;
  while (!made) {
    made = await addClass(store, {
      code: freshCode(),
      title,
      scoring,
      ...start,
      made_at: Date.now(),
      ...credential,
    });
  }
  const token = tokenFor(key, made);
  const found = await classFor(context, db, { code: made.code, token });
  const summary = { ...(await summaryOf(context, db, found)), token };
  const isNew = made.salt === credential.salt;
  return isNew
    ? createdReply(summary, `${context.origin}/api/classes/${made.code}`)
    : jsonReply(summary);
}

/** Makes a teacher's change, and replies with the class as it then stands. */
async function changeAsTeacher(
  context: RequestContext,
  change: (store: Store, code: string) => Promise<void>,
): Promise<Reply> {
  const store = await openStore(context);
  const { db } = store;
  await change(store, (await teachersClass(context, db)).code);
  return jsonReply(await summaryOf(context, db, await classFor(context, db)));
}

export async function stageRoute(context: RequestContext): Promise<Reply> {
  const entries = await readEntries(context);
  return changeAsTeacher(context, (store, code) => {
    const { stage, step = 0 } = readFields(StageRequest, entries);
    if (step > 0 && stage !== 'reveal')
      throw new BadInput('Only the reveal has steps. Leave "step" out.', 'step');
    return showSlide(store, code, { stage, step });
  });
}

export function lockRoute({ locked }: { readonly locked: boolean }): Handler {
  return (context) =>
    changeAsTeacher(context, (store, code) =>
      changeClass(store.queued(code), code, { locked: toFlag(locked) }),
    );
}

export function removeRoute(context: RequestContext): Promise<Reply> {
  return changeAsTeacher(context, (store, code) =>
    removePupil(
      store,
      code,
      inField('pupil', () => parseWhole(context.param('number'), 1, 2 ** 31 - 1)),
    ),
  );
}

export async function deleteRoute(context: RequestContext): Promise<Reply> {
  const store = await openStore(context);
  await deleteClass(store, (await teachersClass(context, store.db)).code);
  return emptyReply();
}
