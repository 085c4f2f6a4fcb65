import type { Deck } from '../cards/deck.ts';
import type { Seed } from '../cards/seed.ts';
import type { Game } from './game.ts';
import type { Opponent, Scoring } from './match-up.ts';
import { play } from './play.ts';
import type { Sequence } from './sequence.ts';

/** A real pack's order, and whatever else the text that held it said of its game. */
export interface Pack {
  readonly deck: Deck;
  readonly user: Sequence | undefined;
  readonly computer: Sequence | undefined;
  readonly scoring: Scoring | undefined;
  readonly notes: readonly string[];
}

/** What was asked for, by the API, the command or the library. */
export interface PlayOptions {
  readonly user: Sequence;
  readonly opponent?: Opponent | undefined;
  readonly scoring?: Scoring | undefined;
  readonly seed?: Seed | undefined;
  readonly pack?: Pack | undefined;
}

export interface PlayResult {
  readonly game: Game;
  readonly opponent: Opponent;
  readonly notes: readonly string[];
  /** True if the pack was a transcript of other picks than were played. */
  readonly picksDiffer: boolean;
}

/** Fills in the defaults and plays. A transcript's own picks are played unless something else was asked for. */
export function playAsAsked(
  { user, opponent: asked, scoring, seed, pack }: PlayOptions,
  freshSeed: () => Seed,
): PlayResult {
  const own = !asked && !seed && pack?.user === user ? pack : undefined;
  const opponent = asked ?? own?.computer ?? 'random';
  const game = play({
    user,
    opponent,
    scoring: scoring ?? own?.scoring ?? 'tricks',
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

function differencesFrom(pack: Pack, game: Game, askedScoring: Scoring | undefined): string[] {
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
