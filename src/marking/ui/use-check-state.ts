import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { FileText } from '../markings.ts';

export const BLANK = { transcript: '', user: '', computer: '', scoring: 'tricks' };
export type CheckFields = typeof BLANK;

/** Everything that the Check page's results are computed from. */
interface CheckState {
  readonly files: readonly FileText[];
  /** The form as it was when last checked. */
  readonly checked: CheckFields;
  readonly isPasted: boolean;
  readonly grouping: 'apart' | 'together';
  /** False if the state was too large for the browser's history. */
  readonly isKept: boolean;
}

type StateChange = (state: CheckState) => Partial<CheckState>;

const EMPTY: CheckState = {
  files: [],
  checked: BLANK,
  isPasted: false,
  grouping: 'apart',
  isKept: true,
};

/**
 * Keeps the state in the page's history entry, so that Back and a reload restore it and a fresh
 * visit does not. Session storage is too small for a class's files.
 */
export function useCheckState(): [CheckState, (change: StateChange) => void] {
  const [state, setState] = useState(EMPTY);
  const latest = useRef(state);
  latest.current = state;
  useLayoutEffect(
    () => setState({ ...EMPTY, ...(history.state as { desk?: CheckState } | null)?.desk }),
    [],
  );

  function update(change: StateChange): void {
    latest.current = { ...latest.current, ...change(latest.current), isKept: true };
    try {
      history.replaceState({ desk: latest.current }, '');
    } catch {
      history.replaceState(null, '');
      latest.current = { ...latest.current, isKept: false };
    }
    setState(latest.current);
  }
  return [state, update];
}
