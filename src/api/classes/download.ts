import { ReadableStream as NodeStream } from 'node:stream/web';
import { formatPermalink } from '../../colours/links/permalink.ts';
import type { Scoring } from '../../colours/match-up.ts';
import { listGames, type NamedGame, outcomeIn } from '../../store/classes/games.ts';
import type { ClassRecord } from '../../store/schema.ts';
import { encodeText } from '../../util/bytes.ts';
import { formatCsvLine } from '../../util/csv.ts';
import type { RequestContext } from '../http/context.ts';
import { NO_STORE } from '../http/headers.ts';
import { logError } from '../http/log.ts';
import { reply } from '../http/reply.ts';
import { openStore } from '../storage.ts';
import { teachersClass } from './access.ts';

const HEADER = 'pupil,stage,user,computer,user_score,computer_score,outcome,permalink\r\n';
/** A few milliseconds' work, which is all that another request has to wait. */
const GAMES_AT_ONCE = 200;

/** Streamed, and read from storage only as fast as the teacher takes it. */
export async function csvRoute(context: RequestContext): Promise<Response> {
  const found = await teachersClass(context, (await openStore(context)).db);
  const disposition = `attachment; filename="same-deal-${found.code}.csv"`;
  const body = NodeStream.from(partsOf(context, found)) as ReadableStream<Uint8Array>;
  return reply('csv', body, { ...NO_STORE, 'content-disposition': disposition });
}

async function* partsOf(
  context: RequestContext,
  { code, scoring }: Pick<ClassRecord, 'code' | 'scoring'>,
): AsyncGenerator<Uint8Array> {
  yield encodeText(HEADER);
  let last: Pick<NamedGame, 'pupil' | 'number'> | undefined = { pupil: 0, number: 0 };
  try {
    while (last) {
      // Each part has a deadline of its own, and all downloads take turns at one connection.
      const db = (await openStore(context)).queued('downloads');
      const games: NamedGame[] = await listGames(db, code, last, GAMES_AT_ONCE);
      yield encodeText(games.map((game) => lineOf(game, scoring, context.origin)).join(''));
      last = games[GAMES_AT_ONCE - 1];
    }
  } catch (error) {
    // The status has been sent. Cutting the connection is what tells the client that some is missing.
    throw new Error(`A download was cut short: see request ${logError(error, context)}.`);
  }
}

function lineOf(game: NamedGame, scoring: Scoring, origin: string): string {
  const { name, stage, user_pick: user, computer_pick: computer, seed } = game;
  const permalink = origin + formatPermalink({ user, computer, scoring, seed });
  const scores = [game.user_score, game.computer_score];
  return formatCsvLine([name, stage, user, computer, ...scores, outcomeIn(game), permalink]);
}
