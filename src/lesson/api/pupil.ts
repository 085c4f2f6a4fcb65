import { freshToken } from '../../cards/fresh.ts';
import type { RequestContext } from '../../shared/http/context.ts';
import { readRequest } from '../../shared/http/entries.ts';
import { openStore } from '../../shared/http/open-store.ts';
import { emptyReply, jsonReply, type Reply } from '../../shared/http/reply.ts';
import { hashedTokenFor, tokenFor } from '../../shared/tokens.ts';
import { admitPupil, listPupils } from '../store/pupils.ts';
import { classFor, noSuchClass, summaryOf } from './access.ts';
import { lessonError } from './errors.ts';
import { drawPick } from './games.ts';
import { JoinRequest, PollRequest } from './requests.ts';

export async function pollRoute(context: RequestContext): Promise<Reply> {
  const { after, brief } = await readRequest(context, PollRequest);
  const { db } = await openStore(context);
  const found = await classFor(context, db);
  return found.version === after
    ? emptyReply()
    : jsonReply(await summaryOf(context, db, found, { brief }));
}

export async function rosterRoute(context: RequestContext): Promise<Reply> {
  const { db } = await openStore(context);
  return jsonReply({ pupils: await listPupils(db, (await classFor(context, db)).code) });
}

export async function joinRoute(context: RequestContext): Promise<Reply> {
  const { key = freshToken(128) } = await readRequest(context, JoinRequest);
  const store = await openStore(context);
  const { db } = store;
  const { code } = await classFor(context, db);
  const admission = await admitPupil(store, code, hashedTokenFor(key, freshToken(128)), drawPick());
  if (!admission) throw noSuchClass(code);
  if ('refused' in admission) throw lessonError(`class-${admission.refused}`);
  const token = tokenFor(key, admission);
  const summary = await summaryOf(context, db, await classFor(context, db, { token }));
  return jsonReply({ ...summary, token }, { status: admission.isNew ? 201 : 200 });
}
