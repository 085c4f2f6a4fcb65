import { parseSeed, type Seed } from '../cards/seed.ts';
import { parseLine } from '../cards/text.ts';
import { dealFrom, type Game, playGame } from './game.ts';
import type { MatchUp } from './match-up.ts';

export const FEWEST_GAMES = 10;
export const MOST_GAMES = 100_000;
/** Leaves room in a seed for the game's number. */
const EXPERIMENT_SEED_LIMIT = 100;

/** Many games of one match-up, all reproducible from one seed. */
export interface Experiment extends MatchUp {
  readonly seed: Seed;
  readonly games: number;
}

export function parseExperimentSeed(text: string): Seed {
  return parseSeed(parseLine(text, 'seed', EXPERIMENT_SEED_LIMIT));
}

/** Game `number`, from 1. Its seed starts with a word, so no spreadsheet takes it for a formula. */
export function experimentGame(experiment: Experiment, number: number): Game {
  return playGame(experiment, dealFrom(parseSeed(`game-${number}-${experiment.seed}`)));
}

/** How far the share of wins in `games` games typically strays from its true `chance`. */
export function standardError(chance: number, games: number): number {
  return Math.sqrt((chance * (1 - chance)) / games);
}
