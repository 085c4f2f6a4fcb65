import type { VNode } from 'preact';
import { DELETE } from '../../../shared/ui/client.ts';
import { DEAL, sceneAt } from '../../scene.ts';
import type { TableView } from '../../tables/schemas.ts';
import { ignoreRepeats } from '../ignore-repeats.ts';
import { nameSeat } from '../wording.ts';
import { Clock } from './clock.tsx';
import { SEAT_ELSEWHERE } from './own-seat.ts';
import { isAway } from './polling.ts';
import { ReactionButtons } from './reactions.tsx';
import { type LiveTable, useTableAction } from './use-table.ts';

/** Replaces the controls while this page has no move to make. `isBehind` hides whose turn is next. */
export function Standby({ table, isBehind }: { table: LiveTable; isBehind: boolean }): VNode {
  const { view, isUnseated } = table;
  const { act } = useTableAction(table);
  const comeBack = (): void => void act('/away', undefined, DELETE);
  if (isAway(view)) {
    return (
      <>
        <p class="stakes">
          {view.paused ? 'The game is paused.' : 'A computer is covering for you.'}
        </p>
        <div class="moves">
          <button type="button" class="move laying" onClick={ignoreRepeats(comeBack)}>
            I’m back
          </button>
        </div>
      </>
    );
  }
  return (
    <>
      {/* These stay clear of where "Cheat!" will appear, so that a late tap on one makes no call. */}
      {view.seat === null ? (
        <p class="watching">
          {isUnseated ? 'You no longer have a seat.' : `You are watching. ${SEAT_ELSEWHERE}`}
        </p>
      ) : (
        <ReactionButtons send={table.send} />
      )}
      <p class="stakes standby">
        {!isBehind && describeWait(view)} {!isBehind && <Clock update={table} />}
      </p>
    </>
  );
}

export function describeWait(view: TableView): string {
  const { paused, turn, turns, awaiting, events, rules, seats, seat } = view;
  if (paused) return 'Paused until someone comes back.';
  if (awaiting) return '';
  const last = events.at(-1);
  if (last?.seat === seat && seats[last.seat]?.missed) {
    if (last.count === 0) return 'Time ran out, so a computer skipped for you.';
    if (turns > turn) return 'Time ran out, so a computer played for you.';
  }
  if (turns > turn) return 'Will anyone call?';
  const { active } = sceneAt(events, rules, turn > 0 ? { turn, stage: 'settled' } : DEAL);
  return `${nameSeat({ players: seats, viewer: seat }, active)} to play`;
}
