import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../cheat/rules.ts';
import type { Standing } from '../../../cheat/schemas.ts';

export interface ReviewedSeat {
  readonly seat: Seat;
  /** For the review’s section, which `#review` and `#review=2` bring into view. */
  readonly section: RefObject<HTMLElement>;
  choose(seat: Seat): void;
}

export function reviewFragment(seat: Seat): string {
  return `#review=${seat}`;
}

/** Whose game is reviewed: the first person’s, unless the address names a seat. */
export function useReviewedSeat(seats: readonly Standing[], onOpen: () => void): ReviewedSeat {
  const firstPerson = Math.max(
    0,
    seats.findIndex((seat) => seat.human),
  );
  const [seat, setSeat] = useState(firstPerson);
  const section = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const follow = (): void => {
      const [isLinked, digits] = /^#review(?:=(\d*))?/i.exec(location.hash) ?? [];
      if (!isLinked) return;
      setSeat(digits && Number(digits) < seats.length ? Number(digits) : firstPerson);
      onOpen();
      // After Back, the browser has restored the place in the review that was left.
      const top = section.current?.getBoundingClientRect().top ?? 0;
      if (top > 0) section.current?.scrollIntoView();
      section.current?.focus({ preventScroll: true });
    };
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  function choose(chosen: Seat): void {
    setSeat(chosen);
    history.replaceState(history.state, '', reviewFragment(chosen));
  }

  return { seat, section, choose };
}
