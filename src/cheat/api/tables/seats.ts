import { freshCode, freshSeed, freshToken, SECRET_BITS } from '../../../cards/fresh.ts';
import { inField } from '../../../shared/bad-input.ts';
import type { RequestContext } from '../../../shared/http/context.ts';
import { readEntries, readRequest } from '../../../shared/http/entries.ts';
import { readFields } from '../../../shared/http/fields.ts';
import { countMade } from '../../../shared/http/limits.ts';
import { openStore } from '../../../shared/http/open-store.ts';
import { createdReply, jsonReply, type Reply } from '../../../shared/http/reply.ts';
import { at } from '../../../shared/lists.ts';
import type { Limit } from '../../../shared/store/allowances.ts';
import { parseWhole } from '../../../shared/text.ts';
import { hashedTokenFor, tokenFor } from '../../../shared/tokens.ts';
import { SEAT_COUNTS } from '../../house-rules.ts';
import { addTable, loadTable, type StoredTable, sweepTables } from '../../store/tables.ts';
import { type Arrival, join, newTable, type TableIdentity } from '../../tables/lobby.ts';
import { vacate } from '../../tables/presence.ts';
import { seatWhere } from '../../tables/table.ts';
import { playerOf, viewFor, viewReply } from './access.ts';
import { changeTable, saveChange, type TableRequest, tableRequest } from './changes.ts';
import {
  JoinTableRequest,
  NewTableRequest,
  refuseSeed,
  toTerms,
  VacateRequest,
} from './requests.ts';

// Making a table, and taking and leaving a seat at one.

interface Newcomer extends Arrival {
  readonly key: string;
}

/** Ten tables or rematches at once for each of a thousand pupils. */
export const TABLE_LIMIT: Limit = { name: 'tables', burst: 10_000, everyMs: 10_000 };

export function freshIdentity(): TableIdentity {
  return { code: freshCode(), seed: freshSeed(SECRET_BITS) };
}

export async function makeRoute(context: RequestContext): Promise<Reply> {
  const entries = await readEntries(context);
  refuseSeed(entries);
  const fields = readFields(NewTableRequest, entries);
  const host = newcomer(fields);
  const { key_hash } = host.credential;
  const store = await openStore(context);
  await countMade(context, store, TABLE_LIMIT);

  for (;;) {
    const table = join(newTable(freshIdentity(), toTerms(fields)), host);
    const isNew = await addTable(store, table, key_hash);
    const made = await loadTable(store, ['key_hash', key_hash]);
    if (made && isNew) return seatReply(context, made, host);
    if (made) return seatAt({ context, store, code: made.summary.code }, host);
    // Either the code was taken, or the key is held by a table past its time.
    await sweepTables(store);
  }
}

export async function joinRoute(context: RequestContext): Promise<Reply> {
  const fields = await readRequest(context, JoinTableRequest);
  return seatAt(await tableRequest(context), newcomer(fields));
}

export async function vacateRoute(context: RequestContext): Promise<Reply> {
  const seat = inField('seat', () =>
    parseWhole(context.param('seat'), 0, Math.max(...SEAT_COUNTS) - 1),
  );
  const { name } = await readRequest(context, VacateRequest);
  let by = seat;
  // Someone who leaves does not wait for the computers. The next to look at the table does.
  const after = await saveChange(await tableRequest(context), (table, now) => {
    by = playerOf(context, table);
    return vacate(table, by, { seat, name }, now);
  });
  return viewReply(context, after, { viewer: by === seat ? null : by });
}

function newcomer(fields: { name: string; key?: string | undefined }): Newcomer {
  const { name, key = freshToken(SECRET_BITS) } = fields;
  return { name, key, credential: hashedTokenFor(key, freshToken(SECRET_BITS)) };
}

async function seatAt(request: TableRequest, arrival: Newcomer): Promise<Reply> {
  return seatReply(request.context, await changeTable(request, (it) => join(it, arrival)), arrival);
}

/** A key that was sent before has the salt from that time, and so the same token. */
function seatReply(
  context: RequestContext,
  stored: StoredTable,
  { key, credential }: Newcomer,
): Reply {
  const table = stored.summary;
  const seat = seatWhere(table, ({ key_hash }) => key_hash === credential.key_hash) ?? -1;
  const { salt } = at(table.chairs, seat).person?.credential ?? credential;
  const view = { ...viewFor(context, stored, seat), token: tokenFor(key, { salt }) };
  return salt === credential.salt
    ? createdReply(view, `${context.origin}/api/cheat/tables/${table.code}`)
    : jsonReply(view);
}
