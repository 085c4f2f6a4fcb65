import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Outcome } from '../../colours/match-up.ts';
import { recall, remember } from '../site/remember.ts';

interface Counts extends Record<Outcome, number> {
  /** The latest permalinks, so that dealing the same game again does not count twice. */
  readonly seen: readonly string[];
}

const KEY = 'tally';
const NONE: Counts = { user: 0, draw: 0, computer: 0, seen: [] };
const MOST_SEEN = 100;
const DEALING = 'dealing';
const DEALING_MS = 30_000;

function readTally(): Counts {
  const tally = { ...NONE, ...(recall(KEY) as Partial<Counts> | null) };
  const isSound = [tally.user, tally.draw, tally.computer].every(Number.isInteger);
  return isSound && Array.isArray(tally.seen) ? tally : NONE;
}

function writeTally(tally: Counts): void {
  remember(KEY, tally);
  dispatchEvent(new Event(KEY));
}

export function countGame(outcome: Outcome, permalink: string): void {
  const tally = readTally();
  if (tally.seen.includes(permalink)) return;
  const seen = [...tally.seen, permalink].slice(-MOST_SEEN);
  writeTally({ ...tally, [outcome]: tally[outcome] + 1, seen });
}

/** A link that deals loads a new page, which cannot otherwise tell its game from a friend's. */
export function expectOwnGame(): void {
  remember(DEALING, Date.now());
}

export function countIfOwn(outcome: Outcome, permalink: string): void {
  if (Date.now() - Number(recall(DEALING)) > DEALING_MS) return;
  remember(DEALING, null);
  countGame(outcome, permalink);
}

export function Tally(): VNode {
  const [{ user, draw, computer }, setTally] = useState(NONE);
  useLayoutEffect(() => {
    const refresh = (): void => setTally(readTally());
    refresh();
    addEventListener(KEY, refresh);
    return () => removeEventListener(KEY, refresh);
  }, []);
  return (
    <p class="tally scripted">
      {user + draw + computer > 0 && (
        <>
          <span>{`Your games: ${user} won, ${draw} drawn, ${computer} lost.`}</span>
          <button type="button" class="quiet" onClick={() => writeTally(NONE)}>
            Reset
          </button>
        </>
      )}
    </p>
  );
}
