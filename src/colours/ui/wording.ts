import type { Game } from '../game.ts';
import type { MatchUp, Outcome, Side } from '../match-up.ts';
import { formatSequence } from '../sequence.ts';

/** How a page speaks of the two sides. */
export interface Voice {
  readonly names: Readonly<Record<Side, string>>;
  readonly takes: Readonly<Record<Side, string>>;
  readonly verdicts: Readonly<Record<Outcome, string>>;
  /** These phrases fit in the middle of a sentence. */
  readonly results: Readonly<Record<Outcome, string>>;
}

export const PLAYER_VOICE: Voice = {
  names: { user: 'You', computer: 'Computer' },
  takes: { user: 'You take', computer: 'The computer takes' },
  verdicts: { user: 'You win', computer: 'The computer wins', draw: 'It’s a draw' },
  results: { user: 'your win', computer: 'the computer’s win', draw: 'a draw' },
};

/** The reader of a shared link may not be the person who played. */
export const ONLOOKER_VOICE: Voice = {
  names: { ...PLAYER_VOICE.names, user: 'Player' },
  takes: { ...PLAYER_VOICE.takes, user: 'The player takes' },
  verdicts: { ...PLAYER_VOICE.verdicts, user: 'The player wins' },
  results: { ...PLAYER_VOICE.results, user: 'the player’s win' },
};

/** An answered challenge is usually read by the challenger, about their friend. */
export const FRIEND_VOICE: Voice = {
  names: { ...PLAYER_VOICE.names, user: 'Friend' },
  takes: { ...PLAYER_VOICE.takes, user: 'The friend takes' },
  verdicts: { ...PLAYER_VOICE.verdicts, user: 'The friend wins' },
  results: { ...PLAYER_VOICE.results, user: 'the friend’s win' },
};

export const OUTCOME_ORDER = ['user', 'draw', 'computer'] as const;
export const OUTCOME_LABELS = { user: 'Win', draw: 'Draw', computer: 'Lose' } as const;

export function ruleOf({ user: { length }, scoring }: MatchUp): string {
  return `Each side has picked ${length} colours. When the last ${length} cards match a pick, that side takes the pile as a trick. Most ${scoring} wins.`;
}

/** Gives `RBR against BRB`. It leaves out the result, so as not to spoil the replay. */
export function titleOf({ user, computer }: MatchUp): string {
  return `${user} against ${computer}`;
}

/** A title that also names the game, for use on another site. */
export function fullTitleOf(matchUp: MatchUp): string {
  return `The colour game: ${titleOf(matchUp)}`;
}

/** Gives `8–3 in tricks`. It follows a verdict, so the winner's score comes first. */
export function scoreLine({ score, scoring }: Game): string {
  const { user, computer } = score;
  return `${Math.max(user, computer)}–${Math.min(user, computer)} in ${scoring}`;
}

/** Gives `Lost 3–8`, with the user's score first. */
export function formatUserResult({ outcome, score }: Pick<Game, 'outcome' | 'score'>): string {
  return `${{ user: 'Won', draw: 'Drew', computer: 'Lost' }[outcome]} ${score.user}–${score.computer}`;
}

export function describeGame({ user, computer, seed }: Game): string {
  const source = seed === null ? 'a real pack' : `the seed “${seed}”`;
  return `A card game that only looks fair. Watch ${formatSequence(user)} play ${formatSequence(computer)}, card for card, dealt from ${source}.`;
}
