import type { Deck } from '../cards/deck.ts';
import type { Seed } from '../cards/seed.ts';
import { seededDeck } from '../cards/shuffle.ts';
import type { MatchUp, Outcome } from './match-up.ts';
import { outcomeOf, type Score, scoreOf } from './score.ts';
import { findTricks, type TrickScan } from './tricks.ts';

/** The seed is null if the deck was entered from a real pack. */
export interface Deal {
  readonly seed: Seed | null;
  readonly deck: Deck;
}

export interface Game extends MatchUp, Deal, TrickScan {
  readonly version: 1;
  readonly score: Score;
  readonly outcome: Outcome;
}

export function dealFrom(seed: Seed): Deal {
  return { seed, deck: seededDeck(seed) };
}

export function playGame(matchUp: MatchUp, { seed, deck }: Deal): Game {
  const { user, computer, scoring } = matchUp;
  const { tricks, leftover } = findTricks(deck, matchUp);
  const score = scoreOf(tricks, scoring);
  const outcome = outcomeOf(score);
  return { version: 1, seed, user, computer, scoring, deck, tricks, leftover, score, outcome };
}
