import { ReadableStream as NodeStream } from 'node:stream/web';
import { formatPermalink } from '../../colours/links/permalink.ts';
import type { Scoring } from '../../colours/match-up.ts';
import { encodeText } from '../../shared/bytes.ts';
import { formatCsvLine } from '../../shared/csv.ts';
import type { RequestContext } from '../../shared/http/context.ts';
import { logError } from '../../shared/http/log.ts';
import { openStore, renewDeadline } from '../../shared/http/open-store.ts';
import type { Reply } from '../../shared/http/reply.ts';
import { type ListedGame, listGames, outcomeIn } from '../store/games.ts';
import { listPupils } from '../store/pupils.ts';
import { teachersClass } from './access.ts';

const HEADER = 'pupil,stage,user,computer,user_score,computer_score,outcome,permalink\r\n';

/** Streamed a pupil at a time, and read from storage only as fast as the teacher takes it. */
export async function csvRoute(context: RequestContext): Promise<Reply> {
  const { db } = await openStore(context);
  const { code, scoring } = await teachersClass(context, db);
  const pupils = await listPupils(db, code);

  async function* parts(): AsyncGenerator<Uint8Array> {
    yield encodeText(HEADER);
    try {
      for (const { number, name } of pupils) {
        // Each part has a deadline of its own, and all downloads take turns at one connection.
        renewDeadline(context);
        const games = await listGames((await openStore(context)).queued('downloads'), code, number);
        // The drivers' garbage still points at this list. Left full, it made V8 grow the heap by 100 MB.
        const lines = games.splice(0).map((game) => lineOf(name, game, scoring, context.origin));
        yield encodeText(lines.join(''));
      }
    } catch (error) {
      // The status has been sent. Cutting the connection is what tells the client that some is missing.
      throw new Error(`A download was cut short: see request ${logError(error, context)}.`);
    }
  }

  const headers = { 'content-disposition': `attachment; filename="same-deal-${code}.csv"` };
  return { type: 'csv', body: NodeStream.from(parts()) as ReadableStream<Uint8Array>, headers };
}

function lineOf(name: string, game: ListedGame, scoring: Scoring, origin: string): string {
  const { stage, user_pick: user, computer_pick: computer, seed } = game;
  const permalink = origin + formatPermalink({ user, computer, scoring, seed });
  const scores = [game.user_score, game.computer_score];
  return formatCsvLine([name, stage, user, computer, ...scores, outcomeIn(game), permalink]);
}
