import type { VNode } from 'preact';
import { formatCount, formatPercent } from '../../../shared/figures.ts';
import { type Faces, formatLetters } from '../../faces.ts';
import { otherSide } from '../../match-up.ts';
import { decimalOf, type Fraction, formatFraction } from '../../odds/fraction.ts';
import { favouriteOf, type Race, raceOdds } from '../../odds/race.ts';

/** A race, and whether it is shown as colours or as coins. */
export interface Pair extends Race {
  readonly faces: Faces;
}

/** A fraction is given as it is if its bottom is below this. A longer one is rounded. */
const READABLE = 1000n;

/** Both picks as letters, such as `HTH` and `HHT`. */
export function lettersOf({ user, computer, faces }: Pair): [mine: string, theirs: string] {
  return [formatLetters(user, faces), formatLetters(computer, faces)];
}

/** Names a box of the diagram: `Start`, `HT` or `You win`. */
export function nameOf({ user, computer, faces }: Pair, matched: string): string {
  if (matched === user) return 'You win';
  return matched === computer ? 'Reply wins' : formatLetters(matched, faces) || 'Start';
}

/** Gives `9/14`, or `≈58.3%` or `<0.1%` where the fraction is too long to take in. */
export function formatChance(chance: Fraction): string {
  if (chance[1] < READABLE) return formatFraction(chance);
  return formatPercent(decimalOf(chance)).replace(/^\d/, '≈$&');
}

/** Gives `6`, `6.5`, or `≈14.9` or `≈10,101` if it had to be rounded. */
export function formatMean(mean: Fraction): string {
  const value = decimalOf(mean);
  if (value >= 1000) return (mean[1] === 1n ? '' : '≈') + formatCount(Math.round(value));
  return 10n % mean[1] === 0n ? String(value) : `≈${value.toFixed(1)}`;
}

/** Gives `2 to 1 for RRB`, `about 1.42 to 1 for HH`, or `even`. */
export function formatOdds(pair: Pair): string {
  const side = favouriteOf(pair);
  if (!side) return 'even';
  const odds = raceOdds(pair);
  const [[wins, whole], [losses]] = [odds[side], odds[otherSide(side)]];
  const rounded = Number(decimalOf([wins, losses]).toPrecision(3));
  const roughly = rounded === 1 ? 'just over 1 to 1' : `about ${formatCount(rounded)} to 1`;
  const ratio = whole < READABLE ? `${wins} to ${losses}` : roughly;
  return `${ratio} for ${formatLetters(pair[side], pair.faces)}`;
}

/** A step of the explanation. Its number depends on which other steps apply to the race. */
export interface StepProps {
  readonly pair: Pair;
  readonly number: number;
}

export function StepTitle({ number, children }: { number: number; children: string }): VNode {
  return (
    <h2 id={`step-${number}`}>
      <span class="step-number">{number}</span> {children}
    </h2>
  );
}
