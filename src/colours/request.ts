import type { Deck } from '../cards/deck.ts';
import type { Seed } from '../cards/seed.ts';
import type { Game } from './game.ts';
import type { Opponent, Scoring } from './match-up.ts';
import { play } from './play.ts';
import type { Sequence } from './sequence.ts';

/** A deck that was read from text, with the picks and the scoring if the text gave them. */
export interface ParsedPack {
  readonly deck: Deck;
  readonly user: Sequence | undefined;
  readonly computer: Sequence | undefined;
  readonly scoring: Scoring | undefined;
  readonly notes: readonly string[];
}

export interface PlayOptions {
  readonly user: Sequence;
  readonly opponent?: Opponent | undefined;
  readonly scoring?: Scoring | undefined;
  readonly seed?: Seed | undefined;
  readonly pack?: ParsedPack | undefined;
}

export interface PlayResult {
  readonly game: Game;
  readonly opponent: Opponent;
  readonly notes: readonly string[];
  /** True if the pack came from a transcript whose picks differ from those that were played. */
  readonly picksDiffer: boolean;
}

/** Replays a pasted transcript's picks, unless an opponent, a seed or another pick is given. */
export function playWithDefaults(
  { user, opponent: requested, scoring, seed, pack }: PlayOptions,
  freshSeed: () => Seed,
): PlayResult {
  const transcript = !requested && !seed && pack?.user === user ? pack : undefined;
  const opponent = requested ?? transcript?.computer ?? 'random';
  const game = play({
    user,
    opponent,
    scoring: scoring ?? transcript?.scoring ?? 'tricks',
    seed: seed ?? freshSeed(),
    deck: pack?.deck,
  });
  const differences = pack ? differencesFrom(pack, game, scoring) : [];
  return {
    game,
    opponent,
    notes: [...(pack?.notes ?? []), ...differences],
    picksDiffer: differences.length > 0,
  };
}

function differencesFrom(
  pack: ParsedPack,
  game: Game,
  askedScoring: Scoring | undefined,
): string[] {
  const differs = (key: 'user' | 'computer' | 'scoring'): boolean =>
    (pack[key] ?? game[key]) !== game[key];
  const notes = (['user', 'computer'] as const)
    .filter(differs)
    .map(
      (side) => `In the transcript the ${side} chose ${pack[side]}, but ${game[side]} was played.`,
    );
  if (notes.length > 0)
    notes.push('To replay the transcript, leave out user, computer, opponent and seed.');
  if (!askedScoring && differs('scoring')) {
    notes.push(`The transcript is scored by ${pack.scoring}, but this game by ${game.scoring}.`);
  }
  return notes;
}
