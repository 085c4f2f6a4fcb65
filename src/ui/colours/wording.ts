import type { Game } from '../../colours/game.ts';
import type { MatchUp, Outcome, Scoring, Side } from '../../colours/match-up.ts';
import { formatSequence, LENGTHS, type Length } from '../../colours/sequence.ts';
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

/** `3–3 in tricks`, the user's score first. */
export function scoreLine({ score, scoring }: Game): string {
  return `${score.user}–${score.computer} in ${scoring}`;
}

export function describeGame({ user, computer, seed }: Game): string {
  const source = seed === null ? 'a real pack' : `the seed “${seed}”`;
  return `Watch ${formatSequence(user)} play ${formatSequence(computer)}, card for card, dealt from ${source}.`;
}

/** A link that deals a new game of this match-up. */
export function dealLink({ user, computer, scoring }: MatchUp): string {
  return `/api/play?user=${user}&computer=${computer}&scoring=${scoring}`;
}
