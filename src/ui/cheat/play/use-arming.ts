import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useListeners } from '../../site/use-listeners.ts';

// A tap must answer the claim that the player saw. So a new claim takes no call until it could have been
// read, and no answer at all while a tap meant for one that lapsed may still be on its way.

const READING_MS = 500;
const LATENESS_MS = 1200;

/** When the last claim went without the player's answer, by `performance.now()`. */
export interface Lapse {
  at: number;
}

/** True once a time has come, for a press that also began after it. */
export function useArming(
  type: 'call' | 'pass',
  lapse: Lapse,
): { isArmed: boolean; takes(press: UIEvent): boolean } {
  const [armsAt] = useState(() =>
    Math.max(lapse.at + LATENESS_MS, type === 'call' ? performance.now() + READING_MS : 0),
  );
  const [isArmed, setArmed] = useState(performance.now() >= armsAt);
  const hasBegun = useRef(false);
  useListeners({
    pointerdown: () => {
      hasBegun.current = isArmed;
    },
  });
  useLayoutEffect(() => {
    const timer = setTimeout(() => setArmed(true), armsAt - performance.now());
    return () => clearTimeout(timer);
  }, []);
  // A key or a screen reader presses with no pointer.
  return { isArmed, takes: (press) => isArmed && (hasBegun.current || !press.detail) };
}
