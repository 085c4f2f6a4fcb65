import type { RequestContext } from '../../shared/http/context.ts';
import { readRequest } from '../../shared/http/entries.ts';
import { openStore } from '../../shared/http/open-store.ts';
import { jsonReply, type Reply } from '../../shared/http/reply.ts';
import { type Opinion, saveOpinion } from '../store/opinions.ts';
import { pupilsClass, summaryOf } from './access.ts';
import { lessonError } from './errors.ts';
import { PredictionRequest, VoteRequest } from './requests.ts';

export async function voteRoute(context: RequestContext): Promise<Reply> {
  const when = 'A pupil votes before their first game, in "waiting" or "you-first".';
  return giveOpinion(context, await readRequest(context, VoteRequest), when);
}

export async function predictionRoute(context: RequestContext): Promise<Reply> {
  const when = 'A pupil predicts once, at step 1 of "reveal", before the rule is shown.';
  return giveOpinion(context, await readRequest(context, PredictionRequest), when);
}

/** Saves a vote or a prediction. It succeeds if the stored one then matches, so a late retry does too. */
async function giveOpinion(
  context: RequestContext,
  { brief, ...opinion }: Opinion & { readonly brief?: boolean | undefined },
  when: string,
): Promise<Reply> {
  const store = await openStore(context);
  const { db } = store;
  const { code, pupil } = await pupilsClass(context, db);
  await saveOpinion(store, code, pupil.number, opinion);
  const after = await pupilsClass(context, db);
  const { vote, prediction } = after.pupil;
  if ('vote' in opinion ? opinion.vote !== vote : opinion.prediction !== prediction)
    throw lessonError('not-asked', `That was not counted. ${when}`);
  return jsonReply(await summaryOf(context, db, after, { brief }));
}
