import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dial, TICK_MS } from '../table/dial.tsx';
import type { Sight } from './follower.ts';

/** The time left to play or call. It goes by the server's clock, however wrong this device's is. */
export function Clock({ sight: { view, skew } }: { readonly sight: Sight }): VNode | null {
  const [, setTick] = useState({});
  useEffect(() => {
    const ticker = setInterval(() => setTick({}), TICK_MS);
    return () => clearInterval(ticker);
  }, []);
  if (!view.deadline) return null;
  const seconds = view.turns > view.turn ? view.callSeconds : view.playSeconds;
  const left = (Date.parse(view.deadline) - skew - Date.now()) / 1000;
  return <Dial key={view.deadline} left={Math.max(0, Math.min(seconds, left))} of={seconds} />;
}
