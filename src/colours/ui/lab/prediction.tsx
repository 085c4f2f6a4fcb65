import type { VNode } from 'preact';
import { formatLetters } from '../../faces.ts';
import { GUESSES, type LabState } from '../../links/lab.ts';
import { favouriteOf } from '../../odds/race.ts';
import { LabLink, type LabProps, type RaceProps } from './lab-link.tsx';

export function Prediction({ pair, ...props }: RaceProps): VNode {
  return (
    <>
      <nav class="lab-switch guesses" aria-label="Your prediction">
        {GUESSES.map((guess) => (
          <LabLink key={guess} {...props} to={{ guess }} aria-current={guess === props.lab.guess}>
            {guess === 'even' ? 'It’s even' : formatLetters(pair[guess], pair.faces)}
          </LabLink>
        ))}
      </nav>
      <p>Then toss to test it. Every toss follows an arrow, and a win starts the next race.</p>
    </>
  );
}

export function SeeWhy({ lab, onChange }: LabProps): VNode {
  // The link disappears when it is pressed, so the focus moves to the answer.
  function reveal(next: LabState): void {
    document.querySelector<HTMLElement>('#race h2')?.focus();
    onChange(next);
  }
  return (
    <p>
      <LabLink lab={lab} onChange={reveal} to={{ stage: 'explain' }} class="button primary">
        See the answer, and why
      </LabLink>
    </p>
  );
}

export function GuessResult({ pair, lab: { guess } }: RaceProps): VNode | undefined {
  const isRight = guess === (favouriteOf(pair) ?? 'even');
  return guess && <b>{isRight ? 'You predicted that. ' : 'That is not what you predicted. '}</b>;
}
