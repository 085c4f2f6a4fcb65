import type { Game } from '../game.ts';
import type { MatchUp, Opponent, Outcome, Scoring, Side } from '../match-up.ts';
import { formatSequence, type Sequence } from '../sequence.ts';

/** How a page speaks of the two sides. */
export interface Voice {
  readonly names: Readonly<Record<Side, string>>;
  readonly takes: Readonly<Record<Side, string>>;
  readonly verdicts: Readonly<Record<Outcome, string>>;
  /** For the middle of a sentence. */
  readonly results: Readonly<Record<Outcome, string>>;
}

export const TO_PLAYER: Voice = {
  names: { user: 'You', computer: 'Computer' },
  takes: { user: 'You take', computer: 'The computer takes' },
  verdicts: { user: 'You win', computer: 'The computer wins', draw: 'It’s a draw' },
  results: { user: 'your win', computer: 'the computer’s win', draw: 'a draw' },
};

/** For a reader who may not be the one who played. */
export const TO_ANYONE: Voice = {
  names: { ...TO_PLAYER.names, user: 'Player' },
  takes: { ...TO_PLAYER.takes, user: 'The player takes' },
  verdicts: { ...TO_PLAYER.verdicts, user: 'The player wins' },
  results: { ...TO_PLAYER.results, user: 'the player’s win' },
};

/** For a challenge that has come back, whose reader is likely to be the challenger. */
export const OF_A_FRIEND: Voice = {
  names: { ...TO_PLAYER.names, user: 'Friend' },
  takes: { ...TO_PLAYER.takes, user: 'The friend takes' },
  verdicts: { ...TO_PLAYER.verdicts, user: 'The friend wins' },
  results: { ...TO_PLAYER.results, user: 'the friend’s win' },
};

export const OUTCOME_ORDER = ['user', 'draw', 'computer'] as const;
export const OUTCOME_LABELS = { user: 'Win', draw: 'Draw', computer: 'Lose' } as const;

export function ruleOf({ user: { length }, scoring }: MatchUp): string {
  return `Each side has picked ${length} colours. When the last ${length} cards match a pick, that side takes the pile as a trick. Most ${scoring} wins.`;
}

/** `RBR against BRB`. It keeps the result for the end of the replay. */
export function titleOf({ user, computer }: MatchUp): string {
  return `${user} against ${computer}`;
}

/** For where nothing else says what the game is, such as another site. */
export function fullTitleOf(matchUp: MatchUp): string {
  return `The colour game: ${titleOf(matchUp)}`;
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
  return `A card game that only looks fair. Watch ${formatSequence(user)} play ${formatSequence(computer)}, card for card, dealt from ${source}.`;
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

export function labLink({ user, computer }: Readonly<Record<Side, string>>): string {
  return `/why?user=${user}&computer=${computer}`;
}
