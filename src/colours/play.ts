import type { Deck } from '../cards/deck.ts';
import type { Seed } from '../cards/seed.ts';
import { pick, seededStream } from '../cards/stream.ts';
import { BadInput } from '../shared/bad-input.ts';
import { dealFrom, type Game, playGame } from './game.ts';
import { type Opponent, pickMethodOf, type Scoring, toMatchUp } from './match-up.ts';
import { bestReply } from './odds/best-reply.ts';
import { parseSequence, rivalsOf, type Sequence } from './sequence.ts';

export function parseOpponent(text: string, parsePick = parseSequence): Opponent {
  const method = pickMethodOf(text);
  if (method !== 'named') return method;
  try {
    return parsePick(text);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    throw new BadInput(`${error.message} The computer can also play "random" or "best".`);
  }
}

export interface GameChoices {
  readonly user: Sequence;
  readonly opponent: Opponent;
  readonly scoring: Scoring;
  readonly seed: Seed;
  /** A real pack's order. If it is given, the seed decides only the computer's random pick. */
  readonly deck?: Deck | undefined;
}

export function play(choices: GameChoices): Game {
  const { user, scoring, seed, deck } = choices;
  const matchUp = toMatchUp(user, computerPick(choices), scoring);
  return playGame(matchUp, deck ? { seed: null, deck } : dealFrom(seed));
}

function computerPick({ user, opponent, scoring, seed }: GameChoices): Sequence {
  if (opponent === 'random') return randomPick(user, seed);
  return opponent === 'best' ? bestReply(user, scoring) : opponent;
}

/** This must never change, because the same seed must always give the same opponent. */
export function randomPick(user: Sequence, seed: Seed): Sequence {
  return pick(rivalsOf(user), seededStream(seed, 'computer'));
}
