import { useRef } from 'preact/hooks';
import { useShortcuts } from './browser.ts';

/** The longest that most systems allow between the halves of a double click. */
const DOUBLE_MS = 500;

/** Gives a test for a press: false if it comes so soon after one of the same name that it is a double. */
export function useSinglePress(): (name: unknown) => boolean {
  const last = useRef({ name: undefined as unknown, time: 0 });
  return (name) => {
    const time = performance.now();
    if (name === last.current.name && time - last.current.time < DOUBLE_MS) return false;
    last.current = { name, time };
    return true;
  };
}

/** What presenters' clickers send. */
const KEYS = {
  arrowright: 1,
  arrowdown: 1,
  pagedown: 1,
  arrowleft: -1,
  arrowup: -1,
  pageup: -1,
} as const;

/**
 * Moves slides by keys, and gives the same for buttons to call. A double press or a held key moves one
 * slide, so that it cannot give the next away.
 */
export function useClicker(onMove: (moves: number) => void): (moves: number) => void {
  const isSingle = useSinglePress();
  function move(moves: number): void {
    if (isSingle(moves)) onMove(moves);
  }
  const shortcuts = Object.entries(KEYS).map(([key, moves]) => [
    key,
    (event: KeyboardEvent) => event.repeat || move(moves),
  ]);
  // A closed menu keeps the focus after it is used, and must not take the clicker's keys.
  useShortcuts(Object.fromEntries(shortcuts), 'input, textarea');
  return move;
}
