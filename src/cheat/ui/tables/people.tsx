import type { VNode } from 'preact';
import { classNames } from '../../../shared/ui/class-names.ts';
import { DELETE } from '../../../shared/ui/client.ts';
import { ProblemNote } from '../../../shared/ui/problem.tsx';
import { isolate, plural } from '../../../shared/words.ts';
import { isParty } from '../../house-rules.ts';
import type { Seat } from '../../rules.ts';
import type { TableSeat, TableView } from '../../tables/schemas.ts';
import { Portrait } from '../face.tsx';
import { questionToLeave, questionToRemove } from './departures.ts';
import { forgetSeat } from './own-seat.ts';
import { type LiveTable, useTableAction } from './use-table.ts';

interface Props {
  readonly table: LiveTable;
}

export function People({ table }: Props): VNode {
  const { view } = table;
  const { act, problem } = useTableAction(table);
  const isHost = view.seat !== null && view.seat === view.host;

  function remove(seat: Seat, { name }: TableSeat): void {
    if (confirm(questionToRemove(view, seat))) {
      void act(`/players/${seat}?${new URLSearchParams({ name })}`, undefined, DELETE);
    }
  }

  return (
    <>
      <ul
        class={classNames(
          'people',
          isParty(view.rules) ? 'throng' : view.seats.length > 4 && 'crowd',
        )}
        aria-label="Who has come"
        aria-live="polite"
      >
        {view.seats.map((player, seat) => (
          <li
            key={`${seat} ${player.name}`}
            class={classNames(!player.human && view.status === 'waiting' && 'free')}
          >
            <Portrait player={player} mood={player.human ? 'glad' : 'calm'} />
            <bdi>{player.name}</bdi>
            <small>{standingOf(view, player, seat)}</small>
            {isHost && player.human && seat !== view.seat && (
              <button type="button" class="quiet" onClick={() => remove(seat, player)}>
                Remove<span class="unseen"> {isolate(player.name)}</span>
              </button>
            )}
          </li>
        ))}
      </ul>
      <ProblemNote problem={problem} />
    </>
  );
}

function standingOf(view: TableView, { human, away, wins }: TableSeat, seat: Seat): string {
  return [
    seat === view.seat && 'You',
    seat === view.host && 'Host',
    away && 'Away',
    !human && (view.status === 'waiting' ? 'Free seat' : 'Computer'),
    wins > 0 && plural(wins, 'win'),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function LeaveButton({ table }: Props): VNode {
  const { view, seatToken } = table;
  const { act, problem } = useTableAction(table);
  async function leave(): Promise<void> {
    const question = questionToLeave(view);
    const isSure = !question || confirm(question);
    if (!isSure || !(await act(`/players/${view.seat}`, undefined, DELETE))) return;
    forgetSeat(seatToken);
    location.assign('/cheat/friends');
  }
  return (
    <div class="stack">
      <ProblemNote problem={problem} />
      <button type="button" onClick={leave}>
        Leave the table
      </button>
    </div>
  );
}
