import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { range } from '../../../shared/lists.ts';
import { prefersReducedMotion } from '../../../shared/ui/browser.ts';

const PIECES = 70;

/** The pieces are invisible except while animated, so reduced motion shows nothing. */
export function Confetti(): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (prefersReducedMotion()) return;
    for (const piece of box.current?.children ?? []) {
      const across = (Math.random() - 0.5) * 110;
      const frames = [
        { opacity: 1, translate: '0 0', easing: 'ease-out' },
        {
          translate: `${across * 0.6}vw ${-8 - Math.random() * 30}vh`,
          offset: 0.22,
          easing: 'ease-in',
        },
        { opacity: 1, translate: `${across}vw 80vh`, rotate: `${Math.random()} 1 1 4turn` },
      ];
      piece.animate(frames, {
        duration: 2200 + Math.random() * 1600,
        delay: 300 + Math.random() * 300,
      });
    }
  }, []);
  return (
    <div class="confetti" ref={box}>
      {range(PIECES).map((index) => (
        <i key={index} />
      ))}
    </div>
  );
}
