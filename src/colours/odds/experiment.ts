import { parseSeed, type Seed } from '../../cards/seed.ts';
import { parseLine } from '../../shared/text.ts';
import { dealFrom, type Game, playGame } from '../game.ts';
import type { MatchUp, Outcome } from '../match-up.ts';

export const FEWEST_GAMES = 10;
export const MOST_GAMES = 100_000;
/** This is less than a seed's own limit, to leave room for the game's number. */
const EXPERIMENT_SEED_LIMIT = 100;

/** Many games of one match-up, all reproducible from one seed. */
export interface Experiment extends MatchUp {
  readonly seed: Seed;
  readonly games: number;
}

export function parseExperimentSeed(text: string): Seed {
  return parseSeed(parseLine(text, 'seed', EXPERIMENT_SEED_LIMIT));
}

/** Games count from 1. The seed starts with a word, so no spreadsheet takes it for a formula. */
export function numberedSeed(seed: Seed, number: number): Seed {
  return parseSeed(`game-${number}-${seed}`);
}

export function experimentGame(experiment: Experiment, number: number): Game {
  return playGame(experiment, dealFrom(numberedSeed(experiment.seed, number)));
}

/** How far the share of wins in `games` games typically strays from its true `chance`. */
export function standardError(chance: number, games: number): number {
  return Math.sqrt((chance * (1 - chance)) / games);
}

export interface ExperimentProgress {
  readonly played: number;
  readonly counts: Readonly<Record<Outcome, number>>;
  /** The computer's share of wins after so many games, at points that suit a logarithmic axis. */
  readonly curve: readonly (readonly [games: number, share: number])[];
}

const BATCH = 1000;
const CURVE_STEP = 1.02;

export function* runExperiment(experiment: Experiment): Generator<ExperimentProgress> {
  const counts = { user: 0, computer: 0, draw: 0 };
  const curve: [number, number][] = [];
  let nextPoint = 1;
  for (let played = 1; played <= experiment.games; played++) {
    counts[experimentGame(experiment, played).outcome]++;
    const isLast = played === experiment.games;
    if (played >= nextPoint || isLast) {
      curve.push([played, counts.computer / played]);
      nextPoint = played * CURVE_STEP;
    }
    if (played % BATCH === 0 || isLast) yield { played, counts: { ...counts }, curve: [...curve] };
  }
}
