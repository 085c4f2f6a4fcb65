import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { FileText } from '../markings.ts';

export const BLANK = { transcript: '', user: '', computer: '', scoring: 'tricks' };
export type Typed = typeof BLANK;

/** Everything that the Check page's results are computed from. */
interface Desk {
  readonly files: readonly FileText[];
  /** The form as it was when last checked. */
  readonly checked: Typed;
  readonly isPasted: boolean;
  readonly grouping: 'apart' | 'together';
  /** False if the state was too large for the browser's history. */
  readonly isKept: boolean;
}

const EMPTY: Desk = { files: [], checked: BLANK, isPasted: false, grouping: 'apart', isKept: true };

/**
 * Keeps the state in the page's history entry, so that Back and a reload restore it and a fresh
 * visit does not. Session storage is too small for a class's files.
 */
export function useDesk(): [Desk, (change: (desk: Desk) => Partial<Desk>) => void] {
  const [desk, setDesk] = useState(EMPTY);
  const latest = useRef(desk);
  latest.current = desk;
  useLayoutEffect(
    () => setDesk({ ...EMPTY, ...(history.state as { desk?: Desk } | null)?.desk }),
    [],
  );

  function update(change: (desk: Desk) => Partial<Desk>): void {
    latest.current = { ...latest.current, ...change(latest.current), isKept: true };
    try {
      history.replaceState({ desk: latest.current }, '');
    } catch {
      history.replaceState(null, '');
      latest.current = { ...latest.current, isKept: false };
    }
    setDesk(latest.current);
  }
  return [desk, update];
}
