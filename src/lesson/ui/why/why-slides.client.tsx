import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LAB_OPENER } from '../../../colours/links/pages.ts';
import { at } from '../../../shared/lists.ts';
import { hydrateIsland } from '../../../shared/ui/island.tsx';
import { useClicker } from '../../../shared/ui/use-clicker.ts';
import { useListeners } from '../../../shared/ui/use-listeners.ts';
import { useWakeLock } from '../../../shared/ui/use-wake-lock.ts';
import { TOPICS } from './topics.tsx';

const LAST = 2 * TOPICS.length;

function clampSlide(number: number): number {
  return Math.max(1, Math.min(LAST, Math.trunc(number) || 1));
}

/** The second lesson, for a projector. The slide's number is in the address, so a reload keeps it. */
export function WhySlides(): VNode {
  const [number, setNumber] = useState(1);
  const readHash = (): void => setNumber(clampSlide(Number(location.hash.slice(1))));
  useLayoutEffect(readHash, []);
  useListeners({ hashchange: readHash });
  useWakeLock(true);
  const move = useClicker((moves) => {
    history.replaceState(null, '', `#${clampSlide(number + moves)}`);
    readHash();
  });

  const topic = Math.floor((number - 1) / 2);
  const { Question, title, Answer } = at(TOPICS, topic);
  const isAnswer = number % 2 === 0;
  return (
    <div class="board why-slides">
      <header aria-live="polite">
        <h1>{isAnswer ? title : `Penney’s game: question ${topic + 1}`}</h1>
      </header>
      {isAnswer ? (
        <Answer />
      ) : (
        <div class="felt question" role="status">
          <Question />
        </div>
      )}
      <div class="board-foot">
        <p>
          Slide {number} of {LAST}
          <noscript>. The slides need JavaScript, and the lab does not.</noscript>
        </p>
        <p class="actions">
          <a href="/class#why">The plan</a>
          <a href={LAB_OPENER}>The lab</a>
          <button type="button" disabled={number === 1} onClick={() => move(-1)}>
            Back
          </button>
          <button type="button" class="primary" disabled={number === LAST} onClick={() => move(1)}>
            Next <kbd>→</kbd>
          </button>
        </p>
      </div>
    </div>
  );
}

hydrateIsland('why-slides', WhySlides);
