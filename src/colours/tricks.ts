import { type Card, isRed } from '../cards/card.ts';
import { range } from '../shared/lists.ts';
import type { Picks, Runs, Side } from './match-up.ts';
import type { Run, Sequence } from './sequence.ts';

export interface Trick {
  readonly winner: Side;
  readonly cards: readonly Card[];
}

export interface TrickScan {
  readonly tricks: readonly Trick[];
  readonly leftover: readonly Card[];
}

/** Turns the cards in order. A match wins every card since the last trick, and matching starts afresh. */
export function findTricks(deck: readonly Card[], { user, computer }: Picks): TrickScan {
  const userBits = toBits(user);
  const computerBits = toBits(computer);
  const mask = (1 << user.length) - 1;
  const tricks: Trick[] = [];
  let start = 0;
  let turned = 0;
  let latest = 0;

  for (const card of deck) {
    turned++;
    latest = ((latest << 1) | Number(isRed(card))) & mask;
    if ((latest === userBits || latest === computerBits) && turned - start >= user.length) {
      const winner = latest === userBits ? 'user' : 'computer';
      tricks.push({ winner, cards: deck.slice(start, turned) });
      start = turned;
    }
  }
  return { tricks, leftover: deck.slice(start) };
}

/** Maps each trick's last card, counted from 1, to its winner. Invalid picks give an empty map. */
export function trickEnds(
  deck: readonly Card[],
  { user, computer }: Readonly<Record<Side, string>>,
): Map<number, Side> {
  if (user.length < 3 || user.length !== computer.length) return new Map();
  const { tricks } = findTricks(deck, { user: user as Sequence, computer: computer as Sequence });
  let end = 0;
  return new Map(
    tricks.map(({ winner, cards }) => {
      end += cards.length;
      return [end, winner];
    }),
  );
}

/** Uses one bit for each colour, so that one comparison tests the latest cards against a pick. */
function toBits(sequence: Sequence): number {
  let bits = 0;
  for (let i = 0; i < sequence.length; i++) bits = (bits << 1) | Number(sequence[i] === 'R');
  return bits;
}

/** The length of the longest start of `sequence` that `colours` ends with. */
export function matchedLength(sequence: Run, colours: string): number {
  let matched = sequence.length;
  while (!colours.endsWith(sequence.slice(0, matched))) matched--;
  return matched;
}

/** The longest end of `colours` that starts either pick. Earlier cards cannot affect a match. */
export function partialMatch({ user, computer }: Runs, colours: string): string {
  return colours.slice(
    colours.length - Math.max(matchedLength(user, colours), matchedLength(computer, colours)),
  );
}

/** Lists them shortest first. `RBR` against `RRB` has `''`, `R`, `RB` and `RR`. */
export function partialMatches({ user, computer }: Runs): string[] {
  const starts = range(Math.max(user.length, computer.length)).flatMap((length) =>
    [user, computer].filter((run) => length < run.length).map((run) => run.slice(0, length)),
  );
  return [...new Set(starts)];
}
