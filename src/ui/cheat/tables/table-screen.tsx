import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { TableView } from '../../../cheat/tables/schemas.ts';
import { at } from '../../../util/lists.ts';
import { DELETE } from '../../site/client.ts';
import { ProblemNote } from '../../site/problem.tsx';
import { Switch } from '../../site/setting.tsx';
import { Room, untilOut } from '../play/room.tsx';
import { CarryOn, type Settings, useSettings } from '../play/settings.tsx';
import { replayPath } from '../solo/links.ts';
import { nameGame } from '../wording.ts';
import { Clock } from './clock.tsx';
import { seatPath } from './own-seat.ts';
import { LeaveButton, People } from './people.tsx';
import { isAway } from './polling.ts';
import { Badge } from './reactions.tsx';
import { Standby } from './standby.tsx';
import { TableEnding } from './table-ending.tsx';
import { useMoves } from './use-moves.ts';
import { type LiveTable, useAct } from './use-table.ts';

/** Everyone watches at one speed. A call takes about four paces to show, out of the time for the next. */
const PACE = { slowest: 550, perCallSecond: 90 } as const;

/** A shared game, from the deal to the result. */
export function TableScreen({ table }: { readonly table: LiveTable }): VNode {
  const { view, skew, isJump } = table;
  const settings = useSettings();
  const events = useMemo(() => untilOut(view.events, peopleAt(view)), [view]);
  const isOver = view.status === 'finished';

  return (
    <Room
      title={`${view.round > 1 ? `Game ${view.round} · ` : ''}${nameGame('with friends', view.rules)}`}
      view={view}
      events={events}
      pace={isJump ? 0 : Math.min(PACE.slowest, view.callSeconds * PACE.perCallSecond)}
      isLive
      timer={0}
      clock={<Clock update={table} />}
      badgeOf={(seat) => <Badge sitter={at(view.seats, seat)} skew={skew} />}
      settings={settings}
      connection={useMoves(table)}
      canSkip={isOver}
      onLeave={table.stepAway}
      options={<Options table={table} settings={settings} />}
      ending={
        isOver ? (close) => <TableEnding table={table} view={view} onClose={close} /> : undefined
      }
    >
      <Standby table={table} />
    </Room>
  );
}

function peopleAt({ seats }: TableView): number[] {
  return seats.flatMap(({ human }, seat) => (human ? [seat] : []));
}

function Options({ table, settings }: { table: LiveTable; settings: Settings }): VNode {
  const { view, seatToken, last } = table;
  const { act, problem } = useAct(table);
  return (
    <>
      <div class="felt">
        <People table={table} />
      </div>
      <Switch {...settings.order} />
      <p class="hint">
        Friends can watch at {view.invite}.{' '}
        {last && (
          <a href={replayPath(last.permalink)} target="_blank" rel="noopener">
            Replay the last game
          </a>
        )}
      </p>
      {view.seat !== null && (
        <>
          <CarryOn path={seatPath(seatToken)} />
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
    </>
  );
}
