import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useListeners } from '../../../shared/ui/use-listeners.ts';
import { Dial, TICK_MS } from '../felt/dial.tsx';
import { IconButton } from '../felt/top-bar.tsx';
import { ignoreRepeats } from '../ignore-repeats.ts';
import { announce } from './announcer.tsx';
import { keyOf, useKeys } from './keys.tsx';
import { type InputTimes, useTapGuard } from './use-tap-guard.ts';

interface Props {
  readonly stakes: string;
  /** The claim passes by itself after this many seconds, or never if it is 0. */
  readonly timer: number;
  readonly isHeld: boolean;
  readonly setHeld: (isHeld: boolean) => void;
  readonly clock: VNode | undefined;
  /** True while a sheet is in front of the felt, or a request is under way. */
  readonly isPaused: boolean;
  readonly inputTimes: InputTimes;
  readonly onAnswer: (type: 'call' | 'pass') => void;
}

export function CallControls(props: Props): VNode {
  const { stakes, timer, isHeld, setHeld, clock, isPaused, inputTimes, onAnswer } = props;
  const [isPressing, setPressing] = useState(false);
  const hasAnswered = useRef(false);
  const guards = { call: useTapGuard('call', inputTimes), pass: useTapGuard('pass', inputTimes) };
  const isRunning =
    guards.call.isArmed && !(isHeld || isPaused || isPressing || hasAnswered.current);
  const left = useCountdown(timer, isRunning, () => onAnswer('pass'));

  const answer =
    (type: 'call' | 'pass') =>
    (press: UIEvent): void => {
      if (!guards[type].accepts(press)) return;
      hasAnswered.current = true;
      onAnswer(type);
    };
  const hold = (): void => setHeld(!isHeld);
  function holdByKey(): void {
    hold();
    announce(isHeld ? 'The timer is running.' : 'The timer is held.');
  }
  useKeys({
    call: !isPaused && ignoreRepeats(answer('call')),
    pass: !isPaused && ignoreRepeats(answer('pass')),
    hold: timer > 0 && ignoreRepeats(holdByKey),
  });
  useListeners({
    pointerdown: () => setPressing(true),
    pointerup: () => setPressing(false),
    pointercancel: () => setPressing(false),
    visibilitychange: () => setHeld(true),
  });
  useLayoutEffect(
    () => () => {
      if (!hasAnswered.current) inputTimes.lapsed = performance.now();
    },
    [],
  );

  return (
    <>
      <p class="stakes">{stakes}</p>
      <div class="moves">
        {/* This has no `ignoreRepeats`: the tap guard stops a double tap, and a quick retry must count. */}
        <button
          type="button"
          class="move calling"
          aria-disabled={!guards.call.isArmed}
          aria-keyshortcuts={keyOf('call')}
          onClick={answer('call')}
        >
          Cheat! <kbd>{keyOf('call')}</kbd>
        </button>
        <button
          type="button"
          class="move passing"
          aria-disabled={!guards.pass.isArmed}
          aria-keyshortcuts={keyOf('pass')}
          onClick={ignoreRepeats(answer('pass'))}
        >
          Let it pass <kbd>{keyOf('pass')}</kbd>
          {timer > 0 ? <Dial left={left} of={timer} /> : clock}
        </button>
        {timer > 0 && (
          <IconButton
            icon="pause"
            label={`Hold the timer (${keyOf('hold')})`}
            pressed={isHeld}
            onClick={hold}
          />
        )}
      </div>
    </>
  );
}

/** Returns the seconds left. It counts ticks, so a hidden tab or a sleeping laptop loses no time. */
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
