import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isLoopback } from '../../../shared/origin.ts';
import { type Problem, ProblemNote } from '../../../shared/ui/problem.tsx';
import { drawQrCode } from '../../../shared/ui/qr-code.tsx';
import { ShareLink } from '../../../shared/ui/share-link.tsx';
import { randomKey } from '../../../shared/ui/tokens.ts';
import { isolate } from '../../../shared/words.ts';
import { SEAT_COUNTS } from '../../house-rules.ts';
import type { Level } from '../../levels.ts';
import type { TableView } from '../../tables/schemas.ts';
import { TopBar } from '../felt/top-bar.tsx';
import { OtherDeviceLink } from '../play/settings.tsx';
import { termsFor } from '../rules/game-terms.ts';
import { inOrder } from './in-order.ts';
import { NameForm } from './name-form.tsx';
import { NextStep } from './next-step.tsx';
import { joinTable, SEAT_ELSEWHERE, seatPath } from './own-seat.ts';
import { LeaveButton, People } from './people.tsx';
import { LastResult } from './table-ending.tsx';
import { fieldsOf, type TermFields, TermsForm, TermsNote } from './terms-form.tsx';
import type { LiveTable } from './use-table.ts';

interface Props {
  readonly table: LiveTable;
}

export function Lobby({ table: live }: Props): VNode {
  const send = useMemo(() => inOrder(live.send), [live.send]);
  const table = { ...live, send };
  const { view } = table;
  const host = view.seats[view.host ?? -1];
  const isSeated = view.seat !== null;
  const isHost = isSeated && view.seat === view.host;
  return (
    <div class="stack lobby">
      <TopBar
        onLeave={table.reportClosing}
        title={view.round > 1 ? `Game ${view.round}` : 'With friends'}
      />
      <h2>{isHost ? 'Your table' : `${host ? `${isolate(host.name)}’s` : 'An empty'} table`}</h2>
      <div class="felt">
        <People table={table} />
      </div>
      <div class="columns even">
        {isSeated ? <Invite view={view} /> : <JoinForm table={table} />}
        <div class="stack">
          <div class="panel stack">
            <p>
              <TermsNote terms={fieldsOf(view)} />
            </p>
            {isHost && <TermsEditor table={table} />}
          </div>
          {table.last && (
            <div class="panel">
              <LastResult view={table.last} />
            </div>
          )}
          {isSeated && <OtherDeviceLink path={seatPath(table.seatToken)} />}
          {isSeated && <LeaveButton table={table} />}
        </div>
      </div>
      {isSeated && <NextStep table={table} />}
    </div>
  );
}

function Invite({ view: { code, invite } }: { readonly view: TableView }): VNode {
  return (
    <div class="panel stack">
      <div class="invite">
        {drawQrCode(invite)}
        <p>
          Scan this, or go to <b>{new URL(invite).host}/t</b> and type <b class="code">{code}</b>
        </p>
      </div>
      <ShareLink label="Or send the invite" url={invite} isDrawn />
      {isLoopback(invite) && (
        <p class="note">
          Phones cannot reach this address. Serve with --host 0.0.0.0, and make the table at the
          address that it prints.
        </p>
      )}
    </div>
  );
}

function JoinForm({ table: { view, isUnseated, sit } }: Props): VNode {
  const [key] = useState(randomKey);
  if (view.seats.every(({ human }) => human)) {
    const canGrow = view.seats.length < Math.max(...SEAT_COUNTS);
    return (
      <p class="panel">
        Every seat is taken. Stay to watch{canGrow && ', or ask the host for more seats'}.{' '}
        {SEAT_ELSEWHERE}
      </p>
    );
  }
  return (
    <NameForm
      action="Take a seat"
      onSend={(name) => joinTable(view.code, name, key)}
      onSeated={({ token }) => sit(token)}
    >
      {isUnseated && <p class="note">You no longer have a seat at this table.</p>}
      {!isUnseated && view.seats.filter(({ human }) => human).length > 1 && (
        <p class="hint">{SEAT_ELSEWHERE}</p>
      )}
    </NameForm>
  );
}

/** Each change shows at once, before the server has it. */
function TermsEditor({ table: { view, send } }: Props): VNode {
  const [unsent, setUnsent] = useState<readonly Partial<TermFields>[]>([]);
  const [problem, setProblem] = useState<Problem>();
  // The server holds only the level in use, so one that the rules exclude for now is kept here.
  const [excluded, setExcluded] = useState<Level>();
  const terms: TermFields = Object.assign(fieldsOf(view), ...unsent);

  async function change(picked: Partial<TermFields>): Promise<void> {
    const choices = { ...terms, level: excluded ?? terms.level, ...picked };
    const { level } = termsFor(choices);
    const changed = { ...picked, level };
    setExcluded(level === choices.level ? undefined : choices.level);
    setUnsent((all) => [...all, changed]);
    const answer = await send('/rules', changed);
    setProblem(answer.ok ? undefined : answer.problem);
    setUnsent((all) => all.slice(1));
  }
  return (
    <>
      <TermsForm terms={terms} onChange={change} />
      <ProblemNote problem={problem} />
    </>
  );
}
