import type { RequestContext } from '../../../shared/http/context.ts';
import { readRequest } from '../../../shared/http/entries.ts';
import { emptyReply, type Reply } from '../../../shared/http/reply.ts';
import { versionFor } from '../../tables/table.ts';
import { viewerOf, viewReply } from './access.ts';
import { currentTable, repairTable, rereadTable, tableRequest } from './changes.ts';
import { TablePollRequest } from './requests.ts';

/** With nothing new and no deadline to apply, this is one query at most, and replays no game. */
export async function pollRoute(context: RequestContext): Promise<Reply> {
  const { after, since, wait = 0 } = await readRequest(context, TablePollRequest);
  const { watch } = context.host;
  const until = performance.now() + wait * 1000;
  const isHeld = (): boolean => Boolean(watch?.isOpen) && performance.now() < until;
  const request = await tableRequest(context);
  let stored = await currentTable(request);
  if (after === undefined) stored = await repairTable(request, stored);

  for (;;) {
    const { summary, now } = stored;
    const viewer = viewerOf(context, summary);
    if (versionFor(summary, viewer) !== after) return viewReply(context, stored, { viewer, since });
    if (!isHeld()) return emptyReply();
    // No timer applies a deadline, so a held poll must end when the deadline is due and apply it.
    const due = (summary.deadline ?? Number.POSITIVE_INFINITY) - now;
    const saved = await watch?.next(stored, Math.min(until - performance.now(), due));
    if (!saved && !isHeld()) return emptyReply();
    stored = saved ?? (await rereadTable(context, stored));
  }
}
