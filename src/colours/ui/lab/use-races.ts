import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { prefersStillness } from '../../../shared/ui/browser.ts';
import type { Lab } from '../../links/lab.ts';
import type { Picks } from '../../match-up.ts';
import { type Races, runRaces, tossCoins } from '../../odds/tosses.ts';

const PAUSE_MS = { toss: 450, rush: 40 };
/** With more than this many waiting, tosses go through in a stream. */
const MOST_SINGLY = 30;

interface Flow {
  /** How many tosses have gone through the diagram. */
  readonly shown: number;
  readonly motion: keyof typeof PAUSE_MS | undefined;
}

/** The races of the lab's tosses, as far as they have been shown. */
export function useRaces(
  picks: Picks,
  { seed, tosses }: Lab,
): Flow & { races: Races; isStill: boolean } {
  const coins = useMemo(() => tossCoins(seed, tosses), [seed, tosses]);
  const flow = useFlow(tosses);
  return {
    ...flow,
    races: runRaces(picks, coins.slice(0, flow.shown)),
    isStill: flow.shown === tosses,
  };
}

/** Lets the tosses through a few at a time, until all that were asked for are shown. */
function useFlow(tosses: number): Flow {
  const [flow, setFlow] = useState<Flow>({ shown: tosses, motion: undefined });
  const advance = useRef(() => {});
  advance.current = () => setFlow((now) => nextFlow(now, tosses));

  // A tap is answered at once, and whatever it leaves waiting follows at the flow's own pace.
  useLayoutEffect(() => advance.current(), [tosses]);
  useLayoutEffect(() => {
    const timer = flow.motion && setTimeout(() => advance.current(), PAUSE_MS[flow.motion]);
    return () => clearTimeout(timer);
  }, [flow]);
  return flow;
}

function nextFlow({ shown, motion }: Flow, tosses: number): Flow {
  const waiting = tosses - shown;
  if (waiting <= 0 || prefersStillness()) return { shown: tosses, motion: undefined };
  return motion === 'rush' || waiting > MOST_SINGLY
    ? { shown: shown + Math.ceil(waiting / 20), motion: 'rush' }
    : { shown: shown + 1, motion: 'toss' };
}
