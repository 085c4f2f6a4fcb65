import { useLayoutEffect, useState } from 'preact/hooks';
import { beatsIn } from '../../cheat/scene.ts';
import type { SeenTurn } from '../../cheat/schemas.ts';
import type { Option } from '../site/setting.tsx';

/** Milliseconds that a play stays on the table. */
export const PACES: readonly Option<number>[] = [
  [1500, 'Slow'],
  [800, 'Normal'],
  [350, 'Fast'],
  [0, 'No pauses'],
];

/** Lets new events play out one beat at a time. Those already there at the start are simply shown. */
export function useBeats(
  events: readonly SeenTurn[],
  pace: number,
): { beat: number; skip: () => void } {
  const last = beatsIn(events);
  const [shown, setShown] = useState({ beat: last, at: 0 });
  const beat = pace === 0 ? last : shown.beat;
  const show = (next: number): void => setShown({ beat: next, at: Date.now() });

  useLayoutEffect(() => {
    if (pace === 0) return show(last);
    if (beat >= last) return undefined;
    // Time spent thinking or waiting for the server counts towards the pause.
    const wait = Math.max(0, shown.at + pace * weightOf(events, beat) - Date.now());
    const timer = setTimeout(() => show(beat + 1), wait);
    return () => clearTimeout(timer);
  }, [beat, last, pace]);

  return { beat, skip: () => show(last) };
}

/** A call or a player going out takes longer to read than a play, and a quiet pass takes less. */
function weightOf(events: readonly SeenTurn[], beat: number): number {
  if (beat % 2 === 1) return 1;
  const event = events[beat / 2 - 1];
  return event?.call || event?.place ? 3 : 0.5;
}
