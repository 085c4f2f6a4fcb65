import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Move } from '../../cheat/dealer.ts';
import { useShortcuts } from '../site/browser.ts';

interface Props {
  /** The claim, in words. */
  readonly question: string;
  /** Seconds after which the play passes by itself; 0 for never. */
  readonly timer: number;
  readonly onMove: (move: Move) => void;
}

export function CallPrompt({ question, timer, onMove }: Props): VNode {
  const [waited, setWaited] = useState(0);
  // The second click of a double click, or a held key, must not answer the next play as well.
  const answer =
    (type: 'call' | 'pass') =>
    (event: MouseEvent | KeyboardEvent): void => {
      if (!('repeat' in event ? event.repeat : event.detail > 1)) onMove({ type });
    };
  useShortcuts({ c: answer('call'), p: answer('pass') });

  useEffect(() => {
    if (timer === 0) return undefined;
    if (waited >= timer) return onMove({ type: 'pass' });
    // A game in a hidden tab waits for its player.
    const tick = setInterval(() => document.hidden || setWaited(waited + 1), 1000);
    return () => clearInterval(tick);
  }, [timer, waited]);

  return (
    <>
      <p class="ask" tabIndex={-1}>
        <b>{question}</b> Do you believe it?{' '}
        {timer > 0 && <span class="hint">Passing in {Math.max(0, timer - waited)} s</span>}
      </p>
      <div class="row">
        <button type="button" class="danger grow" aria-keyshortcuts="C" onClick={answer('call')}>
          Cheat! <kbd>C</kbd>
        </button>
        <button type="button" class="primary grow" aria-keyshortcuts="P" onClick={answer('pass')}>
          Let it pass <kbd>P</kbd>
        </button>
      </div>
    </>
  );
}
