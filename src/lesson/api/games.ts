import { freshSeed } from '../../cards/fresh.ts';
import { pick, seededStream } from '../../cards/stream.ts';
import { dealFrom, type Game, playGame } from '../../colours/game.ts';
import { toMatchUp } from '../../colours/match-up.ts';
import { bestReply } from '../../colours/odds/best-reply.ts';
import { reportOf } from '../../colours/report.ts';
import { allSequences, type Sequence } from '../../colours/sequence.ts';
import type { AppError } from '../../shared/app-error.ts';
import { inField } from '../../shared/bad-input.ts';
import type { RequestContext } from '../../shared/http/context.ts';
import { readEntries } from '../../shared/http/entries.ts';
import { readFields } from '../../shared/http/fields.ts';
import { openStore } from '../../shared/http/open-store.ts';
import { jsonReply, type Reply } from '../../shared/http/reply.ts';
import { range } from '../../shared/lists.ts';
import type { Database } from '../../shared/store/database.ts';
import { isRound, MOST_IN_A_ROUND, PICK_LENGTH, type Round } from '../lesson.ts';
import { gamesLeft } from '../outcomes.ts';
import { type Batch, loadBatch, saveBatch } from '../store/games.ts';
import { pupilsClass, summaryOf } from './access.ts';
import { lessonError } from './errors.ts';
import { GamesRequest } from './requests.ts';

type PupilsClass = Awaited<ReturnType<typeof pupilsClass>>;

interface BatchRequest {
  readonly played: number;
  readonly user: Sequence;
  readonly count: number;
  /** What the pupil was looking at, if the request says. */
  readonly stage?: Round | undefined;
  readonly computer?: Sequence | undefined;
}

export async function gamesRoute(context: RequestContext): Promise<Reply> {
  const entries = await readEntries(context);
  const store = await openStore(context);
  const { db } = store;
  const before = await pupilsClass(context, db);
  const { brief, count = 1, ...fields } = readFields(GamesRequest, entries);
  const asked = { ...fields, count };

  const batch = asked.played === before.pupil.played ? deal(before, asked) : undefined;
  const isSaved = batch && (await saveBatch(store, batch));
  const after = await pupilsClass(context, db);
  const games = isSaved ? batch.games : await dealtBefore(db, after, asked);
  const reports = games.map((game) => reportOf(game, context.origin));
  return jsonReply({ ...(await summaryOf(context, db, after, { brief })), games: reports });
}

function isMeantFor(asked: BatchRequest, stage: Round, computer: Sequence): boolean {
  return (asked.stage ?? stage) === stage && (asked.computer ?? computer) === computer;
}

/** Deals a pupil's games from fresh seeds, so that nobody can send in a result or look ahead. */
function deal({ code, stage, scoring, pupil }: PupilsClass, asked: BatchRequest): Batch {
  const { user, count } = asked;
  if (!isRound(stage) || (asked.stage ?? stage) !== stage) throw notNow(stage);
  const isFirst = stage === 'you-first';
  const computer = isFirst ? bestReply(user, scoring) : pupil.computer;
  if (!isMeantFor(asked, stage, computer)) {
    throw lessonError(
      'wrong-pick',
      `The computer’s pick is ${computer}, not ${asked.computer}, so those games were not played.`,
      { field: 'computer' },
    );
  }
  const left = gamesLeft(pupil, stage);
  if (count > left) {
    throw lessonError(
      'too-many-games',
      `A pupil can play ${MOST_IN_A_ROUND} games in each round, and you have played ${MOST_IN_A_ROUND - left} in this one.`,
      { field: 'count' },
    );
  }
  const matchUp = inField('user', () => toMatchUp(user, computer, scoring));
  const games = range(count)
    .map(() => freshSeed())
    .map((seed) => ({ ...playGame(matchUp, dealFrom(seed)), seed }));
  return {
    code,
    round: stage,
    pupil,
    games,
    computer: isFirst ? pupil.computer : drawPick(computer),
  };
}

/**
 * For a retry: the games that the same request was dealt the first time. Any other request that is
 * out of step is refused.
 */
async function dealtBefore(
  db: Database,
  { code, stage, scoring, pupil }: PupilsClass,
  asked: BatchRequest,
): Promise<Game[]> {
  const { played, user, count } = asked;
  const records = await loadBatch(db, code, pupil.number, played);
  const isRepeat = records.every(
    (game) => game.user_pick === user && isMeantFor(asked, game.stage, game.computer_pick),
  );
  if (isRepeat && records.length === count) {
    return records.map(({ computer_pick: computer, seed }) =>
      playGame({ user, computer, scoring }, dealFrom(seed)),
    );
  }
  if (played === pupil.played) throw notNow(stage);
  throw lessonError(
    'wrong-played',
    `This request is for after ${played} games, but you have played ${pupil.played}. Send that as "played".`,
    { field: 'played' },
  );
}

function notNow(stage: string): AppError {
  return lessonError(
    'wrong-stage',
    `The lesson is at "${stage}" now, so those games were not played.`,
  );
}

/** A pick for a pupil to answer. */
export function drawPick(last?: Sequence): Sequence {
  return pick(
    allSequences(PICK_LENGTH).filter((each) => each !== last),
    seededStream(freshSeed(), 'computer'),
  );
}
