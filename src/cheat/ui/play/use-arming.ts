import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useListeners } from '../../../shared/ui/use-listeners.ts';

// A tap must answer the claim that the player saw. So a new claim accepts no call until there has
// been time to read it, and no answer while a tap meant for an expired claim may still come.

const READING_MS = 500;
const LATENESS_MS = 1200;

/** A click follows `pointerup` within this time. A screen reader's click may have no `pointerup`. */
const CLICK_MS = 400;

/** Times from `performance.now()` that must be kept from one claim's controls to the next. */
export interface Moments {
  /** When a claim last disappeared without the player's answer. */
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
  /** Returns false if the finger came down before the guard was armed, however late it lifted. */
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
