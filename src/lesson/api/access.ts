import { bestReply } from '../../colours/odds/best-reply.ts';
import type { AppError } from '../../shared/app-error.ts';
import { tryParse } from '../../shared/bad-input.ts';
import { KEPT_DAYS, KEPT_MS, parseCode } from '../../shared/codes.ts';
import type { RequestContext } from '../../shared/http/context.ts';
import { noToken, tokenIn, unknownToken } from '../../shared/http/token.ts';
import type { Database } from '../../shared/store/database.ts';
import type { Store } from '../../shared/store/storage.ts';
import { hashOfToken } from '../../shared/tokens.ts';
import { quote } from '../../shared/words.ts';
import { ASKED_PICK, mayPredict } from '../opinions.ts';
import type { ClassSummary } from '../schemas.ts';
import { loadClass, loadResults, type StoredClass, type StoredPupil } from '../store/classes.ts';
import { countOpinions } from '../store/opinions.ts';
import { lessonError } from './errors.ts';

// Who is asking about which class, and what they are told.

interface ClassLookup {
  /** By default, the code in the path and the token in the header. */
  readonly code?: string;
  readonly token?: string | undefined;
}

function codeIn(context: RequestContext): string {
  const text = context.param('code');
  const code = tryParse(() => parseCode(text, 'class'));
  if (!code) throw noSuchClass(text);
  return code;
}

export function noSuchClass(code: string): AppError {
  return lessonError(
    'no-class',
    `There is no class ${quote(code)}. Check the code. A class expires after ${KEPT_DAYS} days, and its teacher can delete it sooner.`,
  );
}

/** The class, for anyone. A token need not be sent, but one that is sent must be this class's. */
export async function classFor(
  context: RequestContext,
  db: Database,
  asking: ClassLookup = {},
): Promise<StoredClass> {
  const { code = codeIn(context), token = tokenIn(context) } = asking;
  const tokenHash = token === undefined ? undefined : hashOfToken(token);
  const found = await loadClass(db, { code, now: Date.now(), tokenHash });
  if (!found) throw noSuchClass(code);
  if (tokenHash && !found.pupil && tokenHash !== found.token_hash) {
    throw unknownToken('This token is not one of this class’s. Its pupil may have been removed.');
  }
  return found;
}

export async function classExists({ db }: Store, code: string): Promise<boolean> {
  return (await loadClass(db, { code, now: Date.now() })) !== undefined;
}

async function classWithToken(context: RequestContext, db: Database): Promise<StoredClass> {
  const found = await classFor(context, db);
  if (tokenIn(context) === undefined) throw noToken();
  return found;
}

export async function teachersClass(context: RequestContext, db: Database): Promise<StoredClass> {
  const found = await classWithToken(context, db);
  if (found.pupil) throw lessonError('not-teacher');
  return found;
}

export async function pupilsClass(
  context: RequestContext,
  db: Database,
): Promise<StoredClass & { pupil: StoredPupil }> {
  const { pupil, ...found } = await classWithToken(context, db);
  if (!pupil)
    throw lessonError('not-pupil', 'Only a pupil can play. Join the class for a pupil’s token.');
  return { ...found, pupil };
}

/**
 * Every field is copied in by name, so that no hash can leak. The results are read after the version,
 * so a poll may see one early but never misses one.
 */
export async function summaryOf(
  { origin, host }: RequestContext,
  db: Database,
  found: StoredClass,
  { brief = false }: { readonly brief?: boolean | undefined } = {},
): Promise<ClassSummary> {
  const { code, version, title, scoring, stage, step, pupils, pupil } = found;
  return {
    code,
    version,
    title,
    scoring,
    stage,
    step,
    locked: found.locked === 1,
    pupils,
    expires: new Date(found.made_at + KEPT_MS).toISOString(),
    invite: `${origin}/join?code=${code}`,
    board: `${origin}/class/board?code=${code}`,
    metered: !host.isSelfHosted,
    results: brief ? [] : await loadResults(db, code),
    opinions: brief ? undefined : await countOpinions(db, code, bestReply(ASKED_PICK, scoring)),
    pupil: pupil && {
      name: pupil.name,
      played: pupil.played,
      computer: stage === 'you-second' ? pupil.computer : null,
      tally: pupil.tally,
      vote: pupil.vote,
      prediction: pupil.prediction || null,
      mayPredict: mayPredict(found) && pupil.prediction === null,
    },
  };
}
