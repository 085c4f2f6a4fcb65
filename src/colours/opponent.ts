import { BadInput } from '../util/bad-input.ts';
import { parseSequence, type Sequence } from './sequence.ts';

export const STRATEGIES = ['random', 'best'] as const;
export type Strategy = (typeof STRATEGIES)[number];
/** How the computer chooses, or the sequence that it is told to play. */
export type Opponent = Strategy | Sequence;

export function parseOpponent(text: string): Opponent {
  const strategy = STRATEGIES.find((word) => word === text.trim().toLowerCase());
  if (strategy) return strategy;
  try {
    return parseSequence(text);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    throw new BadInput(`${error.message} The computer can also play "random" or "best".`);
  }
}
