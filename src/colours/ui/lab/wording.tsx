import type { VNode } from 'preact';
import { type Faces, formatLetters } from '../../faces.ts';
import type { Picks } from '../../match-up.ts';
import { decimalOf, type Fraction, raceOdds } from '../../odds/race.ts';

/** The two picks, and whether they are shown as colours or as coins. */
export interface Pair extends Picks {
  readonly faces: Faces;
}

/** Both picks as letters, such as `HTH` and `HHT`. */
export function lettersOf({ user, computer, faces }: Pair): [mine: string, theirs: string] {
  return [formatLetters(user, faces), formatLetters(computer, faces)];
}

/** Names a box of the diagram: `Start`, `HT` or `You win`. */
export function nameOf({ user, computer, faces }: Pair, matched: string): string {
  if (matched === user) return 'You win';
  return matched === computer ? 'Reply wins' : formatLetters(matched, faces) || 'Start';
}

export function formatFraction([top, bottom]: Fraction): string {
  return bottom === 1 ? String(top) : `${top}/${bottom}`;
}

/** Gives `6`, `6.5`, or `≈14.9` if it had to be rounded. */
export function formatMean(mean: Fraction): string {
  return 10 % mean[1] === 0 ? String(decimalOf(mean)) : `≈${decimalOf(mean).toFixed(1)}`;
}

/** Gives `2 to 1 for RRB`, or `even`. */
export function formatOdds(pair: Pair): string {
  const { user, computer } = raceOdds(pair);
  const [mine, theirs] = lettersOf(pair);
  if (user === computer) return 'even';
  return user > computer
    ? `${user} to ${computer} for ${mine}`
    : `${computer} to ${user} for ${theirs}`;
}

export function StepTitle({ number, children }: { number: number; children: string }): VNode {
  return (
    <h2 id={`step-${number}`}>
      <span class="step-number">{number}</span> {children}
    </h2>
  );
}
