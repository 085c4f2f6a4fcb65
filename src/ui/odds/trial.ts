import { type Experiment, experimentGame } from '../../colours/experiment.ts';
import type { Outcome } from '../../colours/match-up.ts';

export interface Progress {
  readonly played: number;
  readonly counts: Readonly<Record<Outcome, number>>;
  /** The computer's share of wins after so many games, at points that suit a logarithmic axis. */
  readonly curve: readonly (readonly [games: number, share: number])[];
}

const BATCH = 1000;
const CURVE_STEP = 1.02;

/** Plays an experiment, and reports after every batch of games. */
export function* runTrial(experiment: Experiment): Generator<Progress> {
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
