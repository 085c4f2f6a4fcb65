import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useShortcuts } from '../../site/browser.ts';
import { Dial, TICK_MS } from '../felt/dial.tsx';
import { Tool } from '../felt/top-bar.tsx';
import { once } from '../once.ts';

interface Props {
  readonly stakes: string;
  /** Seconds after which the claim passes by itself; 0 for never. */
  readonly timer: number;
  readonly clock: VNode | undefined;
  /** True while a sheet is in front of the felt, or a request is under way. */
  readonly isPaused: boolean;
  readonly onAnswer: (type: 'call' | 'pass') => void;
}

export function CallControls({ stakes, timer, clock, isPaused, onAnswer }: Props): VNode {
  const [isHeld, setHeld] = useState(false);
  const left = useCountdown(timer, !isHeld && !isPaused, () => onAnswer('pass'));
  const [call, pass] = [once(() => onAnswer('call')), once(() => onAnswer('pass'))];
  const hold = (): void => setHeld(!isHeld);
  useShortcuts(isPaused ? {} : { c: call, p: pass, h: once(hold) });
  return (
    <>
      <p class="stakes">{stakes}</p>
      <div class="moves">
        <button type="button" class="move calling" aria-keyshortcuts="C" onClick={call}>
          Cheat! <kbd>C</kbd>
        </button>
        <button type="button" class="move passing" aria-keyshortcuts="P" onClick={pass}>
          Let it pass <kbd>P</kbd>
          {timer > 0 ? <Dial left={left} of={timer} /> : clock}
        </button>
        {timer > 0 && (
          <Tool icon="pause" label="Hold the timer (H)" pressed={isHeld} onClick={hold} />
        )}
      </div>
    </>
  );
}

/** The seconds left. It counts its own ticks, so a hidden tab or a sleeping laptop loses no time. */
function useCountdown(seconds: number, isRunning: boolean, onEnd: () => void): number {
  const [ticks, setTicks] = useState(0);
  const left = Math.max(0, seconds - (ticks * TICK_MS) / 1000);
  const isUp = left === 0;
  useEffect(() => {
    if (seconds === 0 || !isRunning) return undefined;
    if (isUp) return onEnd();
    const ticker = setInterval(() => document.hidden || setTicks((it) => it + 1), TICK_MS);
    return () => clearInterval(ticker);
  }, [seconds, isRunning, isUp]);
  return left;
}
