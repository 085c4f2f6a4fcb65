import { useLayoutEffect, useState } from 'preact/hooks';
import { RANKS } from '../../../cards/card.ts';
import { readStored, writeStored } from '../../../shared/ui/storage.ts';
import { honestRanks, type PlayContext } from '../../choice.ts';
import { maySkip } from '../../view.ts';

const KEY = 'cheat-hints';

/** Each hint is shown once, for one move. */
export const HINTS = {
  lead: 'Empty your hand to win. Tap a card to pick up its rank, then lay them face down.',
  call: 'Doubt it? Call “Cheat!” From now on a claim passes by itself, on a timer in Settings.',
  follow: 'Claim the last rank again, or one up or down. Slip in any other card to bluff.',
  climb: 'Each claim is the next rank up. Tap it to pick up your cards, or add others to bluff.',
  round: 'This round has one rank. Lay cards as that rank, true or not, or skip.',
  stuck: 'You hold no rank that you may claim. Pick any card and keep a straight face.',
} as const;

export type Hint = keyof typeof HINTS;

export function hintForPlay(context: PlayContext): Hint {
  if (maySkip(context)) return 'round';
  if (honestRanks(context).length === 0) return 'stuck';
  if (context.ranks.length === 1) return 'climb';
  return context.ranks.length === RANKS.length ? 'lead' : 'follow';
}

function hintsSeen(): unknown[] {
  const seen = readStored(KEY);
  return Array.isArray(seen) ? seen : [];
}

/** Returns the hint unless this browser has shown it. It counts as shown once the turn ends. */
export function useHint(hint: Hint | undefined, turn: number): Hint | undefined {
  const [seen, setSeen] = useState(hintsSeen);
  const fresh = seen.includes(hint) ? undefined : hint;
  useLayoutEffect(() => {
    if (!fresh) return undefined;
    return () => {
      writeStored(KEY, [...seen, fresh]);
      setSeen([...seen, fresh]);
    };
  }, [fresh, turn]);
  return fresh;
}
