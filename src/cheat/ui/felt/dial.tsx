import type { VNode } from 'preact';

/** How often a dial moves. Its CSS transition lasts the same time. */
export const TICK_MS = 100;

/** The ring has room for two digits. */
const MOST_IN_RING = 99;

interface Props {
  /** The seconds left, if they are known. */
  readonly left: number | undefined;
  readonly of: number;
}

/** The seconds left, as a number in a ring that empties. A longer time is written out, as `9:58`. */
export function Dial({ left, of }: Props): VNode {
  const seconds = Math.ceil(left ?? 0);
  if (seconds > MOST_IN_RING) {
    return (
      <span class="minutes-left" aria-hidden="true">
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
      </span>
    );
  }
  return (
    <svg class="dial" viewBox="-12 -12 24 24" aria-hidden="true">
      <circle
        r="10"
        pathLength={of}
        stroke-dasharray={left === undefined ? of / 16 : of}
        stroke-dashoffset={of - (left ?? of)}
        transform="rotate(-90)"
      />
      <text y="4.2">{left === undefined ? '?' : seconds}</text>
    </svg>
  );
}
