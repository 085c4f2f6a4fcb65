import { pick, seededStream } from '../../cards/stream.ts';
import { isRound, MOST_GAMES_EACH, MOST_PUPILS, PICK_LENGTH } from '../../classes/lesson.ts';
import { dealFrom, type Game, playGame } from '../../colours/game.ts';
import { toMatchUp } from '../../colours/match-up.ts';
import { bestReply } from '../../colours/odds/best-reply.ts';
import { reportOf } from '../../colours/report.ts';
import { allSequences, type Sequence } from '../../colours/sequence.ts';
import { type Batch, loadBatch, saveBatch } from '../../store/classes/games.ts';
import { admitPupil, listPupils } from '../../store/classes/pupils.ts';
import type { Database } from '../../store/database.ts';
import { inField } from '../../util/bad-input.ts';
import { range } from '../../util/lists.ts';
import { hashedTokenFor, tokenFor } from '../../util/tokens.ts';
import type { RequestContext } from '../http/context.ts';
import { readEntries } from '../http/entries.ts';
import { readFields } from '../http/fields.ts';
import { freshSeed, freshToken } from '../http/fresh.ts';
import { NO_STORE } from '../http/headers.ts';
import { Refusal } from '../http/refusal.ts';
import { emptyReply, jsonReply } from '../http/reply.ts';
import { openStore } from '../storage.ts';
import { classFor, noSuchClass, pupilsClass, summaryOf } from './access.ts';
import { GamesRequest, JoinRequest, PollRequest } from './requests.ts';

type PupilsClass = Awaited<ReturnType<typeof pupilsClass>>;

interface Asked {
  readonly played: number;
  readonly user: Sequence;
  readonly count: number;
}

const NO_ENTRY = {
  closed: 'This lesson is over, so nobody else can join.',
  locked: 'The teacher has locked this class. Ask them to unlock it.',
  full: `This class is full: it holds ${MOST_PUPILS} pupils.`,
} as const;

export async function pollRoute(context: RequestContext): Promise<Response> {
  const { after, brief } = readFields(PollRequest, await readEntries(context));
  const { db } = await openStore(context);
  const found = await classFor(context, db);
  return found.version === after
    ? emptyReply()
    : jsonReply(await summaryOf(context, db, found, { brief }), NO_STORE);
}

export async function rosterRoute(context: RequestContext): Promise<Response> {
  const { db } = await openStore(context);
  return jsonReply({ pupils: await listPupils(db, (await classFor(context, db)).code) }, NO_STORE);
}

export async function joinRoute(context: RequestContext): Promise<Response> {
  const { key = freshToken(128) } = readFields(JoinRequest, await readEntries(context));
  const store = await openStore(context);
  const { db } = store;
  const { code } = await classFor(context, db);
  const admission = await admitPupil(store, code, hashedTokenFor(key, freshToken(128)), drawPick());
  if (!admission) throw noSuchClass(code);
  if ('refused' in admission)
    throw new Refusal(`class-${admission.refused}`, NO_ENTRY[admission.refused]);
  const token = tokenFor(key, admission);
  const summary = await summaryOf(context, db, await classFor(context, db, { token }));
  return jsonReply({ ...summary, token }, NO_STORE, admission.isNew ? 201 : 200);
}

export async function gamesRoute(context: RequestContext): Promise<Response> {
  const entries = await readEntries(context);
  const store = await openStore(context);
  const { db } = store;
  const before = await pupilsClass(context, db);
  const { played, user, count = 1, brief } = readFields(GamesRequest, entries);
  const asked = { played, user, count };

  const batch = played === before.pupil.played ? deal(before, asked) : undefined;
  const isSaved = batch && (await saveBatch(store, batch));
  const after = await pupilsClass(context, db);
  const games = isSaved ? batch.games : await dealtBefore(db, after, asked);
  const reports = games.map((game) => reportOf(game, context.origin));
  return jsonReply(
    { ...(await summaryOf(context, db, after, { brief })), games: reports },
    NO_STORE,
  );
}

/** From fresh seeds, so that nobody can send in a result or look ahead. */
function deal({ code, stage, scoring, pupil }: PupilsClass, { user, count }: Asked): Batch {
  if (!isRound(stage)) throw notNow(stage);
  if (pupil.played + count > MOST_GAMES_EACH) {
    throw new Refusal(
      'too-many-games',
      `A pupil can play ${MOST_GAMES_EACH} games, and you have played ${pupil.played}.`,
      { field: 'count' },
    );
  }
  const isFirst = stage === 'you-first';
  const matchUp = inField('user', () =>
    toMatchUp(user, isFirst ? bestReply(user, scoring) : pupil.computer, scoring),
  );
  const games = range(count)
    .map(() => freshSeed())
    .map((seed) => ({ ...playGame(matchUp, dealFrom(seed)), seed }));
  return {
    code,
    round: stage,
    pupil,
    games,
    computer: isFirst ? pupil.computer : drawPick(pupil.computer),
  };
}

/**
 * For a retry: the games that the same request was dealt the first time. Any other request that is
 * out of step is refused.
 */
async function dealtBefore(
  db: Database,
  { code, stage, scoring, pupil }: PupilsClass,
  { played, user, count }: Asked,
): Promise<Game[]> {
  const records = await loadBatch(db, code, pupil.number, played);
  if (records.length === count && records[0]?.user_pick === user) {
    return records.map(({ computer_pick: computer, seed }) =>
      playGame({ user, computer, scoring }, dealFrom(seed)),
    );
  }
  if (played === pupil.played) throw notNow(stage);
  throw new Refusal(
    'wrong-played',
    `This request is for after ${played} games, but you have played ${pupil.played}. Send that as "played".`,
    { field: 'played' },
  );
}

function notNow(stage: string): Refusal {
  return new Refusal(
    'wrong-stage',
    `The lesson is at "${stage}" now, so those games were not played.`,
  );
}

function drawPick(last?: Sequence): Sequence {
  return pick(
    allSequences(PICK_LENGTH).filter((each) => each !== last),
    seededStream(freshSeed(), 'computer'),
  );
}
