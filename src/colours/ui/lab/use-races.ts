import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { prefersReducedMotion } from '../../../shared/ui/browser.ts';
import type { LabState } from '../../links/lab.ts';
import type { Race } from '../../odds/race.ts';
import { type RaceHistory, runRaces, tossCoins } from '../../odds/tosses.ts';

const PAUSE_MS = { toss: 450, rush: 40 };
/** If more tosses than this are waiting, they are animated in batches. */
const MOST_SINGLY = 30;

interface TossAnimation {
  /** How many tosses have gone through the diagram. */
  readonly shown: number;
  readonly motion: keyof typeof PAUSE_MS | undefined;
}

export function useRaces(
  race: Race,
  { seed, tosses, heads }: LabState,
): TossAnimation & { races: RaceHistory; isIdle: boolean } {
  const coins = useMemo(() => tossCoins(seed, tosses, race.heads), [seed, tosses, heads]);
  const animation = useTossAnimation(tosses);
  return {
    ...animation,
    races: runRaces(race, coins.slice(0, animation.shown)),
    isIdle: animation.shown === tosses,
  };
}

function useTossAnimation(tosses: number): TossAnimation {
  const [animation, setAnimation] = useState<TossAnimation>({ shown: tosses, motion: undefined });
  const advance = useRef(() => {});
  advance.current = () => setAnimation((now) => nextFrame(now, tosses));

  // The first toss after a tap is shown at once, and the rest follow on the timer.
  useLayoutEffect(() => advance.current(), [tosses]);
  useLayoutEffect(() => {
    const timer =
      animation.motion && setTimeout(() => advance.current(), PAUSE_MS[animation.motion]);
    return () => clearTimeout(timer);
  }, [animation]);
  return animation;
}

function nextFrame({ shown, motion }: TossAnimation, tosses: number): TossAnimation {
  const waiting = tosses - shown;
  if (waiting <= 0 || prefersReducedMotion()) return { shown: tosses, motion: undefined };
  return motion === 'rush' || waiting > MOST_SINGLY
    ? { shown: shown + Math.ceil(waiting / 20), motion: 'rush' }
    : { shown: shown + 1, motion: 'toss' };
}
