import type { RequestContext } from '../../../shared/http/context.ts';
import { waitForTurn } from '../../../shared/http/limits.ts';
import { openStore } from '../../../shared/http/open-store.ts';
import { pageReply, type Reply, redirect } from '../../../shared/http/reply.ts';
import { splitLink } from '../../../shared/links.ts';
import { StorageFailure } from '../../../shared/store/failures.ts';
import { loadTable } from '../../store/tables.ts';
import { hostOf, type TableSummary } from '../../tables/table.ts';
import { InvitePage } from '../../ui/tables/invite-page.tsx';
import { codeOf, INVITE_PATH, noSuchTable, tableExists } from './access.ts';

/** A table's page. A form sends the code as `?code=`, and with no code the visitor is sent to that form. */
export async function inviteRoute(context: RequestContext): Promise<Reply> {
  const text = splitLink(context.rest).path;
  const typed = context.url.searchParams.get('code')?.trim();
  if (!text) return redirect(typed ? INVITE_PATH + codeOf(typed) : '/cheat/friends');
  const code = codeOf(text);
  const url = context.origin + INVITE_PATH + code;
  const tables = await rematchesFrom(context, code);
  const latest = tables.at(-1);
  const codes = latest ? tables.map((table) => table.code) : [code];
  const host = latest?.chairs[hostOf(latest) ?? -1]?.name;
  return pageReply(<InvitePage codes={codes} url={url} host={host} />);
}

/** A table and each rematch after it. If storage is down the page is still sent, and keeps trying by itself. */
async function rematchesFrom(context: RequestContext, code: string): Promise<TableSummary[]> {
  const tables: TableSummary[] = [];
  try {
    await waitForTurn(context, tableExists);
    const store = await openStore(context);
    for (let next: string | null = code; next; ) {
      const stored = await loadTable(store, ['code', next]);
      if (stored) tables.push(stored.summary);
      next = stored?.summary.rematch ?? null;
    }
    if (tables.length === 0) throw noSuchTable(code);
  } catch (error) {
    if (!(error instanceof StorageFailure)) throw error;
  }
  return tables;
}
