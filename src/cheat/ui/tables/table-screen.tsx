import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { at } from '../../../shared/lists.ts';
import { DELETE } from '../../../shared/ui/client.ts';
import { ProblemNote } from '../../../shared/ui/problem.tsx';
import { Switch } from '../../../shared/ui/setting.tsx';
import type { TableView } from '../../tables/schemas.ts';
import { paceOf } from '../../tables/terms.ts';
import { useAnnouncement } from '../play/announcer.tsx';
import { Room, untilOut } from '../play/room.tsx';
import { OtherDeviceLink, type Settings, useSettings } from '../play/settings.tsx';
import { useBeats } from '../play/use-beats.ts';
import { nameGame } from '../wording.ts';
import { Clock } from './clock.tsx';
import { seatPath } from './own-seat.ts';
import { LeaveButton, People } from './people.tsx';
import { isAway } from './polling.ts';
import { Badge } from './reactions.tsx';
import { Standby } from './standby.tsx';
import { LastResult, RematchNotice, TableEnding } from './table-ending.tsx';
import { useTableTitle } from './title.ts';
import { useMoves } from './use-moves.ts';
import { type LiveTable, useTableAction } from './use-table.ts';

export function TableScreen({ table }: { readonly table: LiveTable }): VNode {
  const { view, skew, isJump } = table;
  const settings = useSettings();
  const events = useMemo(() => untilOut(view.events, peopleAt(view)), [view]);
  const beats = useBeats(events, { pace: isJump ? 0 : paceOf(view), isLive: true });
  const isOver = view.status === 'finished';
  // Whose turn is next, or that there is none, would give away a call that is still being shown.
  const isBehind = !beats.isCaughtUp;
  useTableTitle(view, isBehind);
  useAnnouncement(describeAbsence(view));

  return (
    <>
      <Room
        title={`${view.round > 1 ? `Game ${view.round} · ` : ''}${nameGame('with friends', view.rules)}`}
        view={view}
        events={events}
        beats={beats}
        hasRecap
        timer={0}
        clock={<Clock update={table} />}
        badgeOf={(seat) => <Badge player={at(view.seats, seat)} skew={skew} />}
        settings={settings}
        connection={useMoves(table)}
        canSkip={isOver && beats.beat.turn < events.length}
        onLeave={table.reportClosing}
        settingsForm={<TableSettings table={table} settings={settings} />}
        ending={
          isOver ? (close) => <TableEnding table={table} view={view} onClose={close} /> : undefined
        }
      >
        <Standby table={table} isBehind={isBehind} />
      </Room>
      <LastGameSheet table={table} />
    </>
  );
}

/** Shows the last result if someone else's rematch replaced it, until closed or it is time to play. */
function LastGameSheet({ table }: { readonly table: LiveTable }): VNode | null {
  const { view, last, wasMovedOn } = table;
  const [isOpen, setOpen] = useState(wasMovedOn);
  const close = (): void => setOpen(false);
  useLayoutEffect(() => {
    if (view.turn > 0 && view.awaiting === 'play') close();
  }, [view.awaiting]);
  if (!isOpen || !last) return null;
  return <RematchNotice table={table} view={last} onClose={close} />;
}

function describeAbsence(view: TableView): string | undefined {
  if (view.status !== 'playing') return undefined;
  if (isAway(view)) return 'You are marked as away. To play on, press the button “I’m back”.';
  if (view.paused) return 'The game is paused until someone comes back.';
  return view.seats[view.seat ?? -1]?.missed
    ? 'Time ran out, so a computer moved for you.'
    : undefined;
}

function peopleAt({ seats }: TableView): number[] {
  return seats.flatMap(({ human }, seat) => (human ? [seat] : []));
}

function TableSettings({ table, settings }: { table: LiveTable; settings: Settings }): VNode {
  const { view, seatToken, last } = table;
  const { act, problem } = useTableAction(table);
  return (
    <>
      <div class="felt">
        <People table={table} />
      </div>
      <Switch {...settings.order} />
      <p class="hint">Friends can watch at {view.invite}.</p>
      {view.seat !== null && (
        <>
          <OtherDeviceLink path={seatPath(seatToken)} />
          <ProblemNote problem={problem} />
          {view.status === 'playing' && (
            <button
              type="button"
              onClick={() => (isAway(view) ? act('/away', undefined, DELETE) : act('/away', {}))}
            >
              {isAway(view) ? 'Take my seat back' : 'Let a computer cover for me'}
            </button>
          )}
          <LeaveButton table={table} />
        </>
      )}
      {last && <LastResult view={last} />}
    </>
  );
}
