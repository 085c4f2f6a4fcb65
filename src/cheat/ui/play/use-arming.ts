import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useListeners } from '../../../shared/ui/use-listeners.ts';

// A tap must answer the claim that the player saw. So a new claim takes no call until it could have been
// read, and no answer at all while a tap meant for one that lapsed may still be on its way.

const READING_MS = 500;
const LATENESS_MS = 1200;

/** A click comes this soon after its finger lifts. A screen reader's may have no finger at all. */
const CLICK_MS = 400;

/** What must outlast one claim's controls. The times are by `performance.now()`. */
export interface Moments {
  /** When a claim last went without the player's answer. */
  lapsed: number;
  pressed: number;
  lifted: number;
}

export function useMoments(): Moments {
  const never = Number.NEGATIVE_INFINITY;
  const { current: moments } = useRef({ lapsed: never, pressed: never, lifted: never });
  useListeners({
    pointerdown: () => Object.assign(moments, { pressed: performance.now() }),
    pointerup: () => Object.assign(moments, { lifted: performance.now() }),
  });
  return moments;
}

interface Arming {
  readonly isArmed: boolean;
  /** False also if the finger came down too early, however late it lifted. */
  takes(press: UIEvent): boolean;
}

export function useArming(type: 'call' | 'pass', moments: Moments): Arming {
  const [armsAt] = useState(() =>
    Math.floor(
      Math.max(
        moments.lapsed + LATENESS_MS,
        performance.now() + (type === 'call' ? READING_MS : 0),
      ),
    ),
  );
  const [isArmed, setArmed] = useState(performance.now() >= armsAt);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setArmed(true), armsAt - performance.now());
    return () => clearTimeout(timer);
  }, []);
  function takes({ detail }: UIEvent): boolean {
    const isByFinger = detail > 0 && performance.now() - moments.lifted < CLICK_MS;
    return isArmed && !(isByFinger && moments.pressed < armsAt);
  }
  return { isArmed, takes };
}
