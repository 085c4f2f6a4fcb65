import { hostOf } from '../../cheat/tables/table.ts';
import { StorageFailure } from '../../store/failures.ts';
import { loadTable } from '../../store/tables/tables.ts';
import { InvitePage } from '../../ui/cheat/tables/invite-page.tsx';
import { splitLink } from '../../util/links.ts';
import type { RequestContext } from '../http/context.ts';
import { NO_STORE } from '../http/headers.ts';
import { pageReply } from '../http/page-reply.tsx';
import { redirect } from '../http/reply.ts';
import { openStore } from '../storage.ts';
import { codeOf, INVITE_PATH } from './access.ts';
import { noSuchTable } from './refusals.ts';

/** With no code, it leads to the page where one is typed. */
export async function inviteRoute(context: RequestContext): Promise<Response> {
  const text = splitLink(context.rest).path;
  if (!text) return redirect('/cheat/friends');
  const code = codeOf(text);
  const url = context.origin + INVITE_PATH + code;
  return pageReply(
    <InvitePage code={code} url={url} host={await hostAt(context, code)} />,
    NO_STORE,
  );
}

/** If storage is down the page is still sent, and keeps trying by itself. */
async function hostAt(context: RequestContext, code: string): Promise<string | undefined> {
  try {
    const stored = await loadTable(await openStore(context), ['code', code]);
    if (!stored) throw noSuchTable(code);
    return stored.summary.chairs[hostOf(stored.summary) ?? -1]?.name;
  } catch (error) {
    if (error instanceof StorageFailure) return undefined;
    throw error;
  }
}
