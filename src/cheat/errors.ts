import type { Card, Rank } from '../cards/card.ts';

/** Which rule a move broke, with the facts that a message needs. */
export type Breach =
  | { readonly code: 'game-over' | 'out-of-turn' | 'call-pending' }
  | { readonly code: 'nothing-to-call' | 'may-not-call' }
  | { readonly code: 'no-skips' | 'must-lead' }
  | { readonly code: 'card-count'; readonly count: number; readonly most: number }
  | { readonly code: 'card-not-held'; readonly card: Card }
  | {
      readonly code: 'card-repeated';
      readonly card: Card;
      readonly times: number;
      readonly held: number;
    }
  | { readonly code: 'rank-not-claimable'; readonly rank: Rank; readonly ranks: readonly Rank[] };

/** The rules say only what was wrong. Whoever faces the player puts it into words. */
export class IllegalMove extends Error {
  override readonly name = 'IllegalMove';
  readonly breach: Breach;

  constructor(breach: Breach) {
    super(breach.code);
    this.breach = breach;
  }
}
