import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useListeners } from '../../../shared/ui/use-listeners.ts';

// A tap must answer the claim that the player saw. So a new claim accepts no call until there has
// been time to read it, and no answer while a tap meant for an expired claim may still come.

const READING_MS = 500;
const LATENESS_MS = 1200;

/** A click follows `pointerup` within this time. A screen reader's click may have no `pointerup`. */
const CLICK_MS = 400;

/** Times from `performance.now()` that must be kept from one claim's controls to the next. */
export interface InputTimes {
  /** When a claim last disappeared without the player's answer. */
  lapsed: number;
  pressed: number;
  lifted: number;
}

export function useInputTimes(): InputTimes {
  const never = Number.NEGATIVE_INFINITY;
  const { current: inputTimes } = useRef({ lapsed: never, pressed: never, lifted: never });
  useListeners({
    pointerdown: () => Object.assign(inputTimes, { pressed: performance.now() }),
    pointerup: () => Object.assign(inputTimes, { lifted: performance.now() }),
  });
  return inputTimes;
}

interface TapGuard {
  readonly isArmed: boolean;
  /** Returns false if the finger came down before the guard was armed, however late it lifted. */
  accepts(press: UIEvent): boolean;
}

export function useTapGuard(type: 'call' | 'pass', inputTimes: InputTimes): TapGuard {
  const [armsAt] = useState(() =>
    Math.floor(
      Math.max(
        inputTimes.lapsed + LATENESS_MS,
        performance.now() + (type === 'call' ? READING_MS : 0),
      ),
    ),
  );
  const [isArmed, setArmed] = useState(performance.now() >= armsAt);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setArmed(true), armsAt - performance.now());
    return () => clearTimeout(timer);
  }, []);
  function accepts({ detail }: UIEvent): boolean {
    const isByFinger = detail > 0 && performance.now() - inputTimes.lifted < CLICK_MS;
    return isArmed && !(isByFinger && inputTimes.pressed < armsAt);
  }
  return { isArmed, accepts };
}
