import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TableView } from '../../tables/schemas.ts';
import { NUDGE_SECONDS } from '../../tables/terms.ts';
import { Dial, TICK_MS } from '../felt/dial.tsx';
import type { TableUpdate } from './polling.ts';

/** Shows the time left to play, call or answer a nudge, by the server's clock and not the device's. */
export function Clock({ update: { view, skew } }: { readonly update: TableUpdate }): VNode | null {
  const [, setTick] = useState({});
  useEffect(() => {
    const ticker = setInterval(() => setTick({}), TICK_MS);
    return () => clearInterval(ticker);
  }, []);
  if (!view.deadline) return null;
  const seconds = secondsAllowed(view);
  const left = (Date.parse(view.deadline) - skew - Date.now()) / 1000;
  return <Dial key={view.deadline} left={Math.max(0, Math.min(seconds, left))} of={seconds} />;
}

function secondsAllowed({ status, turn, turns, playSeconds, callSeconds }: TableView): number {
  if (status === 'waiting') return NUDGE_SECONDS;
  return turns > turn ? callSeconds : playSeconds;
}
