import { BadInput } from '../shared/bad-input.ts';
import { parseKeyword } from '../shared/text.ts';
import { isSequence, type Run, type Sequence } from './sequence.ts';

export const SIDES = ['user', 'computer'] as const;
export const OUTCOMES = ['user', 'computer', 'draw'] as const;
export const SCORINGS = ['tricks', 'cards'] as const;

export type Side = (typeof SIDES)[number];
export type Outcome = (typeof OUTCOMES)[number];
export type Scoring = (typeof SCORINGS)[number];

/** Everything about a game but its deck. */
export interface MatchUp {
  readonly user: Sequence;
  readonly computer: Sequence;
  readonly scoring: Scoring;
}

export type Picks = Pick<MatchUp, Side>;
/** The two sides of a race, which may differ in length. */
export type Runs = Readonly<Record<Side, Run>>;

export function otherSide(side: Side): Side {
  return side === 'user' ? 'computer' : 'user';
}

/** The runs as picks, if the game with cards takes them. */
export function cardPicks({ user, computer }: Runs): Picks | undefined {
  const isTaken = isSequence(user) && isSequence(computer) && user.length === computer.length;
  return isTaken ? { user, computer } : undefined;
}

export function parseScoring(text: string): Scoring {
  return parseKeyword(text, SCORINGS);
}

export function toMatchUp(user: Sequence, computer: Sequence, scoring: Scoring): MatchUp {
  if (user === computer) {
    throw new BadInput(`Both sides have ${user}. The two sequences must differ.`, 'computer');
  }
  if (user.length !== computer.length) {
    throw new BadInput(
      `The computer's ${computer} has ${computer.length} colours and your ${user} has ${user.length}. Give both the same length.`,
      'computer',
    );
  }
  return { user, computer, scoring };
}

export const STRATEGIES = ['random', 'best'] as const;
export const PICK_METHODS = ['random', 'best', 'named'] as const;
export type Strategy = (typeof STRATEGIES)[number];
/** How the computer chooses, or the sequence that it is told to play. */
export type Opponent = Strategy | Sequence;
/** How the computer's sequence was chosen. `named` means that the user supplied it. */
export type PickMethod = (typeof PICK_METHODS)[number];

export function pickMethodOf(opponent: string): PickMethod {
  return STRATEGIES.find((word) => word === opponent.trim().toLowerCase()) ?? 'named';
}

export function bySide<T>(make: (side: Side) => T): Readonly<Record<Side, T>> {
  return { user: make('user'), computer: make('computer') };
}
