import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { at } from '../../../shared/lists.ts';
import { type Beat, beatsOf } from '../../scene.ts';
import type { SeenTurn } from '../../schemas.ts';
import { weightOf } from '../felt/pace.ts';

export interface BeatState {
  readonly beat: Beat;
  readonly isCaughtUp: boolean;
  skip(): void;
}

/** A live game speeds up in proportion when it is more beats behind than this. A call takes four. */
const MOST_BEHIND = 5;

interface PaceOptions {
  readonly pace: number;
  /** True if the game goes on whether or not this page has kept up. */
  readonly isLive?: boolean;
}

/** Shows new events one beat at a time. Events present on the first render are not animated. */
export function useBeats(events: readonly SeenTurn[], { pace, isLive }: PaceOptions): BeatState {
  const beats = useMemo(() => beatsOf(events), [events]);
  const last = beats.length - 1;
  const [shown, setShown] = useState({ index: last, since: 0 });
  const index = pace === 0 ? last : Math.min(last, shown.index);
  const beat = at(beats, index);
  const show = (next: number): void => setShown({ index: next, since: Date.now() });

  useLayoutEffect(() => {
    if (pace === 0) return show(last);
    if (index === last) return undefined;
    // Time spent thinking or waiting for the server counts towards the pause.
    const haste = isLive ? Math.max(1, (last - index) / MOST_BEHIND) : 1;
    const due = shown.since + (pace * weightOf(beat.stage, events[beat.turn - 1])) / haste;
    const timer = setTimeout(() => show(index + 1), Math.max(0, due - Date.now()));
    return () => clearTimeout(timer);
  }, [index, last, pace]);

  return { beat, isCaughtUp: index === last, skip: () => show(last) };
}
