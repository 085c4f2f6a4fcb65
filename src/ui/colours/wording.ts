import type { Game } from '../../colours/game.ts';
import type { MatchUp, Opponent, Outcome, Scoring, Side } from '../../colours/match-up.ts';
import { formatSequence, LENGTHS, type Length, type Sequence } from '../../colours/sequence.ts';
import type { Option } from '../site/setting.tsx';

export const SIDE_NAMES: Readonly<Record<Side, string>> = { user: 'You', computer: 'Computer' };
export const TAKES: Readonly<Record<Side, string>> = {
  user: 'You take',
  computer: 'The computer takes',
};
export const VERDICTS: Readonly<Record<Outcome, string>> = {
  user: 'You win',
  computer: 'The computer wins',
  draw: 'It’s a draw',
};

export const SCORING_OPTIONS: readonly Option<Scoring>[] = [
  ['tricks', 'Tricks'],
  ['cards', 'Cards'],
];
export const LENGTH_OPTIONS: readonly Option<Length>[] = LENGTHS.map((n) => [n, String(n)]);

/** `RBR against BRB`. It keeps the result for the end of the replay. */
export function titleOf({ user, computer }: MatchUp): string {
  return `${user} against ${computer}`;
}

/** `8–3 in tricks`, to follow a verdict: the winner's score first. */
export function scoreLine({ score, scoring }: Game): string {
  const { user, computer } = score;
  return `${Math.max(user, computer)}–${Math.min(user, computer)} in ${scoring}`;
}

/** `Lost 3–8`: from the user's side, so their score comes first. */
export function ownResult({ outcome, score }: Pick<Game, 'outcome' | 'score'>): string {
  return `${{ user: 'Won', draw: 'Drew', computer: 'Lost' }[outcome]} ${score.user}–${score.computer}`;
}

export function describeGame({ user, computer, seed }: Game): string {
  const source = seed === null ? 'a real pack' : `the seed “${seed}”`;
  return `Watch ${formatSequence(user)} play ${formatSequence(computer)}, card for card, dealt from ${source}.`;
}

/** A link that deals new games: one at `/api/play`, or ten at `/ten`. */
export function dealLink(
  path: '/api/play' | '/ten',
  user: Sequence,
  computer: Opponent,
  scoring: Scoring,
): string {
  return `${path}?user=${user}&computer=${computer}&scoring=${scoring}`;
}
