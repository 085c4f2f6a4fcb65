import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fetchJson } from '../../../shared/ui/client.ts';
import { savedTokens } from '../../../shared/ui/tokens.ts';
import { isolate } from '../../../shared/words.ts';
import type { TableView } from '../../tables/schemas.ts';
import { LOBBY_MS } from '../../tables/terms.ts';
import { invitePath, type SeatToken } from './own-seat.ts';

const MOST_CHECKED = 10;
const MOST_LISTED = 3;

interface OpenTable {
  /** The code that the seat is saved under, whose invite leads to the latest rematch. */
  readonly savedCode: string;
  readonly code: string;
  readonly names: readonly string[];
}

/** Lists the tables at which this browser has a seat, and a game to go back to. */
export function OwnTables(): VNode | null {
  const [open, setOpen] = useState<readonly OpenTable[]>([]);
  useEffect(() => void openTables().then(setOpen), []);
  if (open.length === 0) return null;
  return (
    <ul class="saved" aria-label="Your tables">
      {open.map(({ savedCode, code, names }) => (
        <li key={savedCode}>
          <span>
            Table {code} <span class="hint">{names.map(isolate).join(', ')}</span>
          </span>
          <a class="button" href={invitePath(savedCode)}>
            Go back<span class="unseen"> to {code}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

/** A game may have ended or had a rematch since this browser saw it, so each table is fetched. */
async function openTables(): Promise<OpenTable[]> {
  const recent = savedTokens('player').filter(
    (it) => it.token && Date.now() - it.savedAt < LOBBY_MS,
  );
  // One token is saved under the code of each of its rematches.
  const seats = recent.filter((seat) => seat === recent.find((it) => it.token === seat.token));
  const found = await Promise.all(
    seats.slice(0, MOST_CHECKED).map(({ code, token }) => findOpenTable({ code, token })),
  );
  return found.filter((table) => table !== undefined).slice(0, MOST_LISTED);
}

/** Returns nothing only if the seat is known to be gone, or its last game to be over. */
async function findOpenTable(seat: SeatToken, code = seat.code): Promise<OpenTable | undefined> {
  const { code: savedCode, token } = seat;
  const answer = await fetchJson<TableView>(`/api/cheat/tables/${code}`, undefined, { token });
  if (!answer.ok) return answer.problem.canRetry ? { savedCode, code, names: [] } : undefined;
  const { status, rematch, seats } = answer.value;
  if (rematch) return findOpenTable(seat, rematch);
  const names = seats.filter(({ human }) => human).map(({ name }) => name);
  return status === 'finished' ? undefined : { savedCode, code, names };
}
