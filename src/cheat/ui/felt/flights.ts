import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { prefersReducedMotion } from '../../../shared/ui/browser.ts';
import type { Seat } from '../../rules.ts';
import type { FeltScene } from '../../scene.ts';

const LAY = { duration: 380, easing: 'cubic-bezier(.2, .8, .3, 1)', fill: 'backwards' } as const;
const SWEEP = { duration: 480, easing: 'cubic-bezier(.5, 0, .6, 1)', fill: 'backwards' } as const;
const STAGGER_MS = { lay: 60, sweep: 28 } as const;

/** Animates cards from a hand to the pile, and the pile to whoever takes it or out of the game. */
export function useFlights(table: RefObject<HTMLElement>, { turn, stage, play }: FeltScene): void {
  // This is measured while rendering, as the chosen cards have left the hand when effects run.
  const chosen = useMemo(
    () => boxesOf(table.current?.parentElement, '.hand [aria-pressed="true"]'),
    [turn, stage],
  );
  useLayoutEffect(() => {
    const root = table.current;
    if (!root || !play || prefersReducedMotion()) return;
    if (stage === 'laid') flyIn(root, [...chosen, ...seatBox(root, play.seat)]);
    if (stage === 'settled' && play.call) sweep(root, seatBox(root, play.call.taker));
    if (play.discarded) sweep(root, boxesOf(root, '.plaque'));
  }, [turn, stage]);
}

function boxesOf(root: Element | null | undefined, selector: string): DOMRect[] {
  return Array.from(root?.querySelectorAll(selector) ?? [], (it) => it.getBoundingClientRect());
}

function seatBox(root: Element, seat: Seat): DOMRect[] {
  return boxesOf(root, `[data-seat="${seat}"] .nameplate`);
}

/** The `translate` that would put a card's centre on a box's. */
function offset(card: Element, to: DOMRect): string {
  const from = card.getBoundingClientRect();
  const across = to.x + to.width / 2 - (from.x + from.width / 2);
  const down = to.y + to.height / 2 - (from.y + from.height / 2);
  return `${across}px ${down}px`;
}

function flyIn(root: Element, origins: readonly DOMRect[]): void {
  const isFromHand = origins.length > 1;
  for (const [index, card] of root.querySelectorAll('.laid > *').entries()) {
    const origin = origins[index] ?? origins[0];
    if (!origin) return;
    const start = isFromHand ? {} : { scale: 0.4, rotate: '-40deg', opacity: 0 };
    const frames = [
      { ...start, translate: offset(card, origin), offset: 0 },
      { opacity: 1, offset: 0.2 },
    ];
    card.animate(frames, { ...LAY, delay: index * STAGGER_MS.lay });
  }
}

function sweep(root: Element, [taker]: readonly DOMRect[]): void {
  if (!taker) return;
  for (const [index, card] of root.querySelectorAll('.swept > *').entries()) {
    const frames = [
      { opacity: 1, rotate: `${((index * 47) % 70) - 35}deg` },
      { opacity: 1, offset: 0.85 },
      { opacity: 0, translate: offset(card, taker), scale: 0.45 },
    ];
    card.animate(frames, { ...SWEEP, delay: index * STAGGER_MS.sweep });
  }
}
