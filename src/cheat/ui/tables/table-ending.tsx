import type { VNode } from 'preact';
import { DELETE } from '../../../shared/ui/client.ts';
import { ProblemNote } from '../../../shared/ui/problem.tsx';
import { ShareLink } from '../../../shared/ui/share-link.tsx';
import type { FinishedTableView } from '../../tables/schemas.ts';
import { ignoreRepeats } from '../ignore-repeats.ts';
import { Sheet } from '../play/sheet.tsx';
import { winnerOf } from '../replay/replay-words.ts';
import { replayPath } from '../solo/links.ts';
import { Standings } from '../standings.tsx';
import { nameSeat } from '../wording.ts';
import { isAway } from './polling.ts';
import { type LiveTable, useTableAction } from './use-table.ts';

interface Props {
  readonly table: LiveTable;
  readonly view: FinishedTableView;
  readonly onClose: () => void;
}

function nameWinner({ seats, seat }: FinishedTableView): string {
  return nameSeat(
    { players: seats, viewer: seat },
    seats.findIndex(({ place }) => place === 1),
  );
}

export function TableEnding({ table, view, onClose }: Props): VNode {
  const { seats, seat, permalink } = view;
  const { act, problem } = useTableAction(table);
  const hasWon = seats[seat ?? -1]?.place === 1;

  function rematch(deal: 'now' | 'later'): void {
    table.markRematchRequested();
    void act('/rematch', { deal });
  }

  return (
    <Sheet
      title={hasWon ? 'You win!' : `${nameWinner(view)} wins`}
      portrait={winnerOf(seats)}
      hasWon={hasWon}
      onClose={onClose}
    >
      {isAway(view) && (
        <p class="note away-note" role="status">
          You are away, so a computer will play for you in a rematch.
          <button type="button" onClick={ignoreRepeats(() => act('/away', undefined, DELETE))}>
            I’m back
          </button>
        </p>
      )}
      <Standings seats={seats} />
      <ProblemNote problem={problem} />
      {seat !== null && (
        <button
          type="button"
          class="primary big start arriving"
          onClick={ignoreRepeats(() => rematch('now'))}
        >
          Rematch
        </button>
      )}
      <ReplayLinks view={view} />
      {seat === null ? (
        <p class="hint">Stay here, and you will follow them to a rematch.</p>
      ) : (
        <button type="button" class="quiet" onClick={() => rematch('later')}>
          Change the players or rules first
        </button>
      )}
      <ShareLink label="Share this game’s replay" url={permalink} />
    </Sheet>
  );
}

/** The links open in a new tab, so that this one stays at the table. */
function ReplayLinks({ view: { permalink, seat } }: Pick<Props, 'view'>): VNode {
  const replay = replayPath(permalink) + (seat === null ? '' : `?seat=${seat}`);
  return (
    <p class="actions">
      <a class="button" href={replay} target="_blank" rel="noopener">
        Replay
      </a>
      <a class="button" href={`${replay}#review`} target="_blank" rel="noopener">
        Review
      </a>
    </p>
  );
}

export function LastResult({ view }: Pick<Props, 'view'>): VNode {
  return (
    <section class="stack last-game">
      <h3>
        {nameWinner(view)} won game {view.round}
      </h3>
      <Standings seats={view.seats} />
      <ReplayLinks view={view} />
    </section>
  );
}

/** Shows the last result over a rematch that has begun. Going on to it takes an away seat back. */
export function RematchNotice({ table, view: last, onClose }: Props): VNode {
  const { view } = table;
  const { act, problem } = useTableAction(table);
  const isCovered = isAway(view) && view.status === 'playing';
  const onward = view.awaiting
    ? `Your ${view.awaiting}: go to the table`
    : `Go to game ${view.round}`;

  async function goOn(): Promise<void> {
    if (!isCovered || (await act('/away', undefined, DELETE))) onClose();
  }

  return (
    <Sheet title="Rematch!" onClose={onClose}>
      {isCovered && (
        <p class="note" role="status">
          You are away, so {view.paused ? 'the game is paused' : 'a computer is playing your hand'}.
        </p>
      )}
      <LastResult view={last} />
      <ProblemNote problem={problem} />
      <button type="button" class="primary big start arriving" onClick={goOn}>
        {isCovered ? 'I’m back' : onward}
      </button>
    </Sheet>
  );
}
