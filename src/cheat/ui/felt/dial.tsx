import type { VNode } from 'preact';

/** How often a dial moves. Its CSS transition lasts the same time. */
export const TICK_MS = 100;

/** The seconds left, as a number in a ring that empties. */
export function Dial({ left, of }: { readonly left: number; readonly of: number }): VNode {
  return (
    <svg class="dial" viewBox="-12 -12 24 24" aria-hidden="true">
      <circle
        r="10"
        pathLength={of}
        stroke-dasharray={of}
        stroke-dashoffset={of - left}
        transform="rotate(-90)"
      />
      <text y="4.2">{left > 99 ? `${Math.ceil(left / 60)}m` : Math.ceil(left)}</text>
    </svg>
  );
}
