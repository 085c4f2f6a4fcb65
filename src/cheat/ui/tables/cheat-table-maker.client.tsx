import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useDraft } from '../../../shared/ui/drafts.ts';
import { hydrateIsland } from '../../../shared/ui/island.tsx';
import { randomKey } from '../../../shared/ui/tokens.ts';
import { useDatabase } from '../../../shared/ui/use-database.ts';
import { useListeners } from '../../../shared/ui/use-listeners.ts';
import { USUAL_TERMS } from '../../tables/terms.ts';
import { termsFor } from '../rules/game-terms.ts';
import { CodeForm } from './code-form.tsx';
import { NameForm } from './name-form.tsx';
import { requestSeat, seatPath } from './own-seat.ts';
import { OwnTables } from './own-tables.tsx';
import { FRIENDS_END, fieldsOf, TermsForm, TermsNote } from './terms-form.tsx';

export function TableMaker(): VNode {
  return useDatabase() === 'absent' ? <NoTables /> : <TableForms />;
}

function NoTables(): VNode {
  return (
    <div class="panel stack" role="status">
      <h2>No games with friends here</h2>
      <p>A shared table needs a database, and this site has none. Whoever runs it can add one.</p>
      <p class="actions">
        <a class="button primary" href="/cheat">
          Play against the computer
        </a>
      </p>
    </div>
  );
}

function TableForms(): VNode {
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

hydrateIsland('cheat-table-maker', TableMaker);
