import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isReturn, pageQuery } from '../../../shared/ui/browser.ts';
import type { Seat } from '../../rules.ts';
import type { Standing } from '../../schemas.ts';

export interface ReviewedSeat {
  readonly seat: Seat;
  /** A ref for the review’s section, which `#review` and `#review=2` scroll into view. */
  readonly section: RefObject<HTMLElement>;
  choose(seat: Seat): void;
}

export function reviewFragment(seat: Seat): string {
  return `#review=${seat}`;
}

/** The reviewed seat comes from `#review=2`, or else `?seat=2`, or else is the first human's. */
export function useReviewedSeat(seats: readonly Standing[], onOpen: () => void): ReviewedSeat {
  const firstPerson = Math.max(
    0,
    seats.findIndex((seat) => seat.human),
  );
  const seatIn = (digits = ''): Seat | undefined =>
    [...seats.keys()].find((it) => String(it) === digits);
  const [seat, setSeat] = useState(firstPerson);
  const section = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const own = seatIn(pageQuery().get('seat')) ?? firstPerson;
    setSeat(own);
    const follow = (): void => {
      const [isLinked, digits] = /^#review(?:=(\d*))?/i.exec(location.hash) ?? [];
      if (!isLinked) return;
      // This also rewrites a plain `#review`, from which Back would jump to the section’s top.
      choose(seatIn(digits) ?? own);
      onOpen();
      section.current?.focus({ preventScroll: true });
    };
    follow();
    // Scroll only on first arrival. After Back or a reload, the browser restores the position.
    if (document.activeElement === section.current && !isReturn())
      section.current?.scrollIntoView();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  function choose(chosen: Seat): void {
    setSeat(chosen);
    history.replaceState(history.state, '', reviewFragment(chosen));
  }

  return { seat, section, choose };
}
