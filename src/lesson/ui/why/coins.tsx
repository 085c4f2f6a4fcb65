import type { VNode } from 'preact';
import { formatLetters } from '../../../colours/faces.ts';
import { FAIR } from '../../../colours/odds/coin.ts';
import { bestInRace } from '../../../colours/odds/race.ts';
import { parseRun } from '../../../colours/sequence.ts';
import { Chips } from '../../../colours/ui/chips.tsx';
import type { Pair } from '../../../colours/ui/lab/wording.tsx';

// The lesson speaks of heads and tails, because its pupils toss real coins.

export function Coins({ of }: { readonly of: string }): VNode {
  return <Chips sequence={of} faces="coins" />;
}

export function formatTosses(tosses: string): string {
  return formatLetters(tosses, 'coins');
}

/** A pick such as `HTH`, against another or else its best reply, with a fair coin. */
export function pairOf(pick: string, rival?: string): Pair {
  const user = parseRun(pick);
  const computer = rival ? parseRun(rival) : bestInRace(user, FAIR);
  return { user, computer, heads: FAIR, faces: 'coins' };
}
