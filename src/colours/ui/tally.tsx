import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { readStored, writeStored } from '../../shared/ui/storage.ts';
import type { Outcome } from '../match-up.ts';

interface TallyCounts extends Record<Outcome, number> {
  /** The latest permalinks, so that dealing the same game again does not count twice. */
  readonly seen: readonly string[];
}

const KEY = 'tally';
const NONE: TallyCounts = { user: 0, draw: 0, computer: 0, seen: [] };
const MOST_SEEN = 100;

function readTally(): TallyCounts {
  const tally = { ...NONE, ...(readStored(KEY) as Partial<TallyCounts> | null) };
  const isSound = [tally.user, tally.draw, tally.computer].every(Number.isInteger);
  return isSound && Array.isArray(tally.seen) ? tally : NONE;
}

function writeTally(tally: TallyCounts): void {
  writeStored(KEY, tally);
  dispatchEvent(new Event(KEY));
}

export interface TallyEntry {
  readonly outcome: Outcome;
  readonly permalink: string;
}

export function countGames(games: readonly TallyEntry[]): void {
  let tally = readTally();
  for (const { outcome, permalink } of games) {
    if (tally.seen.includes(permalink)) continue;
    const seen = [...tally.seen, permalink].slice(-MOST_SEEN);
    tally = { ...tally, [outcome]: tally[outcome] + 1, seen };
  }
  writeTally(tally);
}

/** Another tab's game, and a return from the back/forward cache, change the tally too. */
const CHANGES = [KEY, 'storage', 'pageshow'];

export function Tally(): VNode {
  const [tally, setTally] = useState(NONE);
  const [beforeReset, setBeforeReset] = useState<TallyCounts>();
  useLayoutEffect(() => {
    const refresh = (): void => {
      setTally(readTally());
      setBeforeReset(undefined);
    };
    refresh();
    for (const change of CHANGES) addEventListener(change, refresh);
    return () => {
      for (const change of CHANGES) removeEventListener(change, refresh);
    };
  }, []);

  function resetOrUndo(): void {
    writeTally(beforeReset ?? NONE);
    if (!beforeReset) setBeforeReset(tally);
  }

  const { user, draw, computer } = tally;
  return (
    <p class="tally scripted">
      {(beforeReset || user + draw + computer > 0) && (
        <>
          <span>{`Your games: ${user} won, ${draw} drawn, ${computer} lost.`}</span>
          <button type="button" class="quiet" onClick={resetOrUndo}>
            {beforeReset ? 'Undo' : 'Reset'}
          </button>
        </>
      )}
    </p>
  );
}
