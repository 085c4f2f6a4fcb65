import type { VNode } from 'preact';
import { formatLetters } from '../../faces.ts';
import { otherSide, SIDES } from '../../match-up.ts';
import {
  compareFractions,
  complementOf,
  type Fraction,
  formatFraction,
} from '../../odds/fraction.ts';
import { chanceOfRun, raceFrom, raceOdds } from '../../odds/race.ts';
import type { Colour } from '../../sequence.ts';
import { partialMatch, partialMatches } from '../../tricks.ts';
import { formatChance, formatMean, lettersOf, nameOf, type Pair } from './wording.tsx';

export function ExactFigures(pair: Pair): VNode {
  const { user, tosses } = raceFrom(pair, '');
  return (
    <>
      Your chance with {lettersOf(pair)[0]} is exactly <b>{formatFraction(user)}</b>. The mean
      number of tosses in a race is {formatMean(tosses)}.
    </>
  );
}

/** How to read the diagram, and where its figures come from. */
export function Reasons(pair: Pair): VNode {
  const odds = raceOdds(pair);
  // A run always wins if it opens the race. If that is all of its chance, it has no other way.
  const opener = SIDES.find(
    (side) => compareFractions(odds[side], chanceOfRun(pair[side], pair.heads)) === 0,
  );
  const letters = (run: string): string => formatLetters(run, pair.faces);
  return (
    <>
      {opener && (
        <p>
          <b>{letters(pair[opener])} wins only if it opens the race.</b> After any other start,{' '}
          {letters(pair[otherSide(opener)])} must come up first: follow the arrows and see.
        </p>
      )}
      <p>
        Each box is how much of a pick the latest tosses match, with your chance from there and the
        mean number of tosses to go. Your chance comes from the two boxes that a toss leads to.{' '}
        {workedExample(pair)}
      </p>
    </>
  );
}

/** Works out the first box at which the toss makes a difference. Every race has one. */
function workedExample(pair: Pair): string {
  const after = (matched: string, toss: Colour): Fraction =>
    raceFrom(pair, partialMatch(pair, matched + toss)).user;
  const box =
    partialMatches(pair).find((it) => compareFractions(after(it, 'R'), after(it, 'B')) !== 0) ?? '';
  const term = (weight: Fraction, toss: Colour): string =>
    `${formatChance(weight)} × ${formatChance(after(box, toss))}`;
  return `At ${nameOf(pair, box)}, it is ${term(pair.heads, 'R')} + ${term(complementOf(pair.heads), 'B')}, which makes ${formatChance(raceFrom(pair, box).user)}.`;
}
