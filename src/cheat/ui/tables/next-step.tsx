import type { VNode } from 'preact';
import { DELETE } from '../../../shared/ui/client.ts';
import { ProblemNote } from '../../../shared/ui/problem.tsx';
import { plural } from '../../../shared/words.ts';
import { ignoreRepeats } from '../ignore-repeats.ts';
import { Clock } from './clock.tsx';
import { isAway } from './polling.ts';
import { type LiveTable, type TableAction, useTableAction } from './use-table.ts';

interface Props {
  readonly table: LiveTable;
  readonly act: TableAction['act'];
}

/** What a seated person can do to get the cards dealt. */
export function NextStep({ table }: Pick<Props, 'table'>): VNode {
  const { view } = table;
  const { act, problem } = useTableAction(table);
  const Present = view.seat === view.host ? DealControls : NudgeControls;
  const Step = isAway(view) ? ReturnButton : Present;
  return (
    <div class="to-deal">
      <ProblemNote problem={problem} />
      <Step table={table} act={act} />
    </div>
  );
}

function ReturnButton({ act }: Props): VNode {
  return (
    <>
      <p role="status">You are away, so a computer will play for you.</p>
      <button
        type="button"
        class="primary big"
        onClick={ignoreRepeats(() => act('/away', undefined, DELETE))}
      >
        I’m back
      </button>
    </>
  );
}

function DealControls({ table, act }: Props): VNode {
  const empty = table.view.seats.filter(({ human }) => !human).length;
  return (
    <>
      {table.view.deadline && (
        <div class="row">
          <p role="alert">
            <Clock update={table} /> Your friends are ready.
          </p>
          <button type="button" onClick={() => act('/away', undefined, DELETE)}>
            Not yet
          </button>
        </div>
      )}
      <button type="button" class="primary big" onClick={ignoreRepeats(() => act('/start', {}))}>
        {empty > 0 ? `Deal, with ${plural(empty, 'computer')}` : 'Deal'}
      </button>
    </>
  );
}

function NudgeControls({ table, act }: Props): VNode {
  const isNudged = table.view.deadline !== null;
  return (
    <div class="row">
      <p role="status">
        {isNudged && <Clock update={table} />}{' '}
        {isNudged
          ? 'Unless the host answers, the next person deals.'
          : 'You are in. The host will deal.'}
      </p>
      {!isNudged && (
        <button type="button" onClick={ignoreRepeats(() => act('/nudge', {}))}>
          Nudge<span class="unseen"> the host</span>
        </button>
      )}
    </div>
  );
}
