import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TableView } from '../../tables/schemas.ts';
import { NUDGE_SECONDS } from '../../tables/terms.ts';
import { Dial, TICK_MS } from '../felt/dial.tsx';
import { useAnnouncement } from '../play/announcer.tsx';
import type { LiveTable } from './use-table.ts';

/** A screen reader is warned this long before its player's turn runs out. */
const WARNING_SECONDS = 10;

/** Shows the time left to play, call or answer a nudge, by the server's clock and not the device's. */
export function Clock({ update }: { readonly update: LiveTable }): VNode | null {
  const { view, skew, isCutOff } = update;
  const [, setTick] = useState({});
  useEffect(() => {
    const ticker = setInterval(() => setTick({}), TICK_MS);
    return () => clearInterval(ticker);
  }, []);
  const seconds = secondsAllowed(view);
  // With no connection the time is unknown: the turn may be over, or a restarted server may extend it.
  const left =
    view.deadline && !isCutOff
      ? Math.max(0, Math.min(seconds, (Date.parse(view.deadline) - skew - Date.now()) / 1000))
      : undefined;
  const isShort = left !== undefined && left <= WARNING_SECONDS && seconds > WARNING_SECONDS;
  useAnnouncement(view.awaiting === 'play' && isShort && 'Your time is nearly up.');
  return view.deadline ? <Dial key={view.deadline} left={left} of={seconds} /> : null;
}

function secondsAllowed({ status, turn, turns, playSeconds, callSeconds }: TableView): number {
  if (status === 'waiting') return NUDGE_SECONDS;
  return turns > turn ? callSeconds : playSeconds;
}
