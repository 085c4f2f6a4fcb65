import { useRef } from 'preact/hooks';
import type { Playback } from './use-playback.ts';

/** How far a finger must go sideways before it is taken for a scrub, and not a scroll. */
const SLOP_PX = 12;

type Handler = (event: PointerEvent & { currentTarget: Element }) => void;

/**
 * Handlers that seek on a tap or a sideways drag across an element. A touch alone seeks nothing, since
 * it may be the start of a scroll, which ends in `pointercancel`.
 */
export function useScrub({
  length,
  seek,
}: Pick<Playback, 'length' | 'seek'>): Record<
  'onPointerDown' | 'onPointerMove' | 'onPointerUp',
  Handler
> {
  const press = useRef({ x: 0, y: 0, isDrag: false });

  const seekTo: Handler = ({ clientX, currentTarget, pointerId }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (currentTarget.hasPointerCapture(pointerId))
      seek(Math.round((length * (clientX - left)) / width));
  };

  return {
    onPointerDown({ button, clientX, clientY, currentTarget, pointerId }) {
      press.current = { x: clientX, y: clientY, isDrag: false };
      if (button === 0) currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove(event) {
      const { x, y } = press.current;
      press.current.isDrag ||=
        Math.abs(event.clientX - x) > Math.max(SLOP_PX, Math.abs(event.clientY - y));
      if (press.current.isDrag) seekTo(event);
    },
    onPointerUp: seekTo,
  };
}
