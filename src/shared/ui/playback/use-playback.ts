import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { ADDRESS_DELAY_MS, prefersReducedMotion, useShortcuts } from '../browser.ts';
import { type Option, useSetting } from '../setting.tsx';

export const SPEEDS: readonly Option<number>[] = [
  [0.5, '½×'],
  [1, '1×'],
  [2, '2×'],
  [4, '4×'],
];

export interface Playback {
  /** What a step is called, here and in a fragment such as `#card=17`. */
  readonly unit: 'card' | 'turn';
  readonly length: number;
  readonly position: number;
  readonly playing: boolean;
  /** False until the script has decided where to start. */
  readonly started: boolean;
  readonly speed: number;
  /** What a link must end with to open where the replay is paused. */
  readonly fragment: string;
  setSpeed(speed: number): void;
  seek(position: number): void;
  toggle(): void;
}

/**
 * Steps through a replay. It renders at the end, so that without JavaScript the whole game is there.
 * `pauseAt` gives the milliseconds to stay at a position at normal speed.
 */
export function usePlayback(
  unit: Playback['unit'],
  length: number,
  pauseAt: (position: number) => number,
): Playback {
  const [state, setState] = useState({ position: length, playing: false, started: false });
  const [speed, setSpeed] = useSetting('replay-speed', SPEEDS, 1);
  const { position, playing, started } = state;

  const go = (move: (position: number) => number, playing = false): void =>
    setState((now) => {
      const position = Math.max(0, Math.min(length, move(now.position)));
      return { position, playing: playing && position < length, started: true };
    });

  useLayoutEffect(() => {
    const follow = (): boolean => {
      const linked = linkedPosition(unit);
      if (linked !== undefined) go(() => linked);
      return linked !== undefined;
    };
    if (!follow()) go(() => (prefersReducedMotion() ? length : 0), true);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [unit, length]);

  useLayoutEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => go((now) => now + 1, true), pauseAt(position) / speed);
    return () => clearTimeout(timer);
  }, [playing, position, speed]);

  const paused = playing || position === length ? undefined : position;
  useAddress(unit, paused, length);
  // Home and End are left to scroll the page. The scrubber has them while it has the focus.
  useShortcuts({
    arrowleft: () => go((now) => now - 1),
    arrowright: () => go((now) => now + 1),
  });

  const seek = (to: number): void => go(() => to);
  const toggle = (): void => go((now) => (now === length ? 0 : now), !playing);
  return {
    unit,
    length,
    position,
    playing,
    started,
    speed,
    setSpeed,
    seek,
    toggle,
    fragment: fragmentOf(unit, paused),
  };
}

function fragmentOf(unit: string, paused: number | undefined): string {
  return paused === undefined ? '' : `#${unit}=${paused}`;
}

/** A second `#` starts what a host such as WordPress has added. */
function linkedPosition(unit: string): number | undefined {
  const [, name, digits] = /^#(\w+)=(\d+)(?:#|$)/.exec(location.hash) ?? [];
  return name?.toLowerCase() === unit ? Number(digits) : undefined;
}

/** Keeps a paused position in the address bar, so that it can be reloaded or shared. */
function useAddress(unit: string, paused: number | undefined, length: number): void {
  useEffect(() => {
    const timer = setTimeout(() => {
      if ((linkedPosition(unit) ?? length) === (paused ?? length)) return;
      const { pathname, search } = location;
      history.replaceState(history.state, '', pathname + search + fragmentOf(unit, paused));
    }, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [unit, paused, length]);
}
