import type { VNode } from 'preact';
import type { FinishedTableView } from '../../../cheat/tables/schemas.ts';
import { isolate } from '../../../util/words.ts';
import { ProblemNote } from '../../site/problem.tsx';
import { ShareLink } from '../../site/share-link.tsx';
import { Portrait } from '../face.tsx';
import { once } from '../once.ts';
import { Confetti } from '../play/confetti.tsx';
import { Sheet } from '../play/sheet.tsx';
import { winnerOf } from '../replay/replay-words.ts';
import { replayPath } from '../solo/links.ts';
import { Standings } from '../standings.tsx';
import { type LiveTable, useAct } from './use-table.ts';

interface Props {
  readonly table: LiveTable;
  readonly view: FinishedTableView;
  readonly onClose: () => void;
}

/** Its links open in a new tab, so that this one is still at the table for a rematch. */
export function TableEnding({ table, view, onClose }: Props): VNode {
  const { seats, seat, permalink } = view;
  const { act, problem } = useAct(table);
  const winner = winnerOf(seats);
  const hasWon = seats[seat ?? -1]?.place === 1;
  const replay = replayPath(permalink);
  const crest = (
    <>
      {hasWon && <Confetti />}
      <Portrait sitter={winner} mood="glad" />
    </>
  );
  return (
    <Sheet
      title={hasWon ? 'You win!' : `${isolate(winner.name)} wins`}
      kind="ending"
      crest={crest}
      onClose={onClose}
    >
      <Standings seats={seats} />
      <ProblemNote problem={problem} />
      {seat !== null && (
        <button
          type="button"
          class="primary big start arriving"
          onClick={once(() => act('/rematch', {}))}
        >
          Rematch
        </button>
      )}
      <p class="actions">
        <a class="button" href={replay} target="_blank" rel="noopener">
          Replay
        </a>
        <a class="button" href={`${replay}#review=${seat ?? 0}`} target="_blank" rel="noopener">
          Review
        </a>
      </p>
      {seat === null ? (
        <p class="hint">Stay here, and you will follow them to a rematch.</p>
      ) : (
        <button type="button" class="quiet" onClick={() => act('/rematch', { deal: 'later' })}>
          Change the players or rules first
        </button>
      )}
      <ShareLink label="Share this game’s replay" url={permalink} />
    </Sheet>
  );
}
