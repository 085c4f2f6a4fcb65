import type { VNode } from 'preact';
import { formatLetters } from '../../../colours/faces.ts';
import { bestInRace } from '../../../colours/odds/race.ts';
import { parseTosses } from '../../../colours/sequence.ts';
import { Chips } from '../../../colours/ui/chips.tsx';
import type { Pair } from '../../../colours/ui/lab/wording.tsx';

// The lesson speaks of heads and tails, because its pupils toss real coins.

export function Coins({ of }: { readonly of: string }): VNode {
  return <Chips sequence={of} faces="coins" />;
}

export function formatTosses(tosses: string): string {
  return formatLetters(tosses, 'coins');
}

/** A pick such as `HTH`, against another or else its best reply. */
export function pairOf(pick: string, rival?: string): Pair {
  const user = parseTosses(pick);
  return { user, computer: rival ? parseTosses(rival) : bestInRace(user), faces: 'coins' };
}
