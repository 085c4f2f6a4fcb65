import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { fetchJson } from '../../../shared/ui/client.ts';
import { useDraft } from '../../../shared/ui/drafts.ts';
import { hydrateIsland } from '../../../shared/ui/island.tsx';
import { randomKey, type SavedToken, savedTokens } from '../../../shared/ui/tokens.ts';
import { useListeners } from '../../../shared/ui/use-listeners.ts';
import type { TableView } from '../../tables/schemas.ts';
import { LOBBY_MS, USUAL_TERMS } from '../../tables/terms.ts';
import { termsFor } from '../rules/game-terms.ts';
import { CodeForm } from './code-form.tsx';
import { NameForm } from './name-form.tsx';
import { invitePath, requestSeat, seatPath } from './own-seat.ts';
import { FRIENDS_END, fieldsOf, TermsForm, TermsNote } from './terms-form.tsx';

const MOST_LISTED = 3;

export function TableMaker(): VNode {
  const [choices, change] = useDraft('cheat-terms', {
    ...fieldsOf(USUAL_TERMS),
    ends: FRIENDS_END,
  });
  const terms = termsFor(choices);
  // The key lasts for one visit, so a second tap gets the same table and Back makes a new one.
  const key = useRef<string>();
  const [visit, setVisit] = useState(0);
  useListeners({
    pageshow: () => {
      key.current = undefined;
      setVisit(visit + 1);
    },
  });

  function make(name: string): ReturnType<typeof requestSeat> {
    key.current ??= randomKey();
    return requestSeat('', { name, key: key.current, ...terms });
  }

  return (
    <div class="stack scripted">
      <NameForm
        action="Make a table"
        onSend={make}
        onSeated={({ code, token }) => location.assign(seatPath({ code, token }))}
      >
        <TermsForm terms={terms} onChange={change} />
        <p class="hint">
          <TermsNote terms={terms} />
        </p>
      </NameForm>
      <OwnTables key={visit} />
      <CodeForm label="Or type a friend’s code" />
    </div>
  );
}

/** Returns false only if the table is known to be gone, or finished with no rematch under way. */
async function mayBeOpen(code: string): Promise<boolean> {
  const answer = await fetchJson<TableView>(`/api/cheat/tables/${code}`);
  if (!answer.ok) return answer.problem.canRetry === true;
  const { status, rematch } = answer.value;
  return rematch ? mayBeOpen(rematch) : status !== 'finished';
}

async function openTables(): Promise<SavedToken[]> {
  const recent = savedTokens('player').filter(
    (it) => it.title && Date.now() - it.savedAt < LOBBY_MS,
  );
  const areOn = await Promise.all(recent.slice(0, MOST_LISTED).map(({ code }) => mayBeOpen(code)));
  return recent.filter((_, index) => areOn[index]);
}

/** A game may have ended since this browser last saw it, so each table is fetched first. */
function OwnTables(): VNode | null {
  const [open, setOpen] = useState<readonly SavedToken[]>([]);
  useEffect(() => void openTables().then(setOpen), []);
  if (open.length === 0) return null;
  return (
    <ul class="saved" aria-label="Your tables">
      {open.map(({ code, title }) => (
        <li key={code}>
          <span>
            Table {code} <span class="hint">{title}</span>
          </span>
          <a class="button" href={invitePath(code)}>
            Go back<span class="unseen"> to {code}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}

hydrateIsland('cheat-table-maker', TableMaker);
