import type { Card, Rank } from '../cards/card.ts';
import type { Move } from './dealer.ts';
import { sortHand } from './hand.ts';
import { type Action, type GameState, isSkip, type Play, reduce, type Seat } from './rules.ts';

// Stored games hold this notation, so it is frozen with their format. See docs/storage.md.

const SKIP = 'skip';

/** `7:2C,7H`: the claim, then the cards. The order they came in makes no difference. */
function formatPlay({ rank, cards }: Play): string {
  return `${rank}:${sortHand(cards).join(',')}`;
}

function parsePlay(text: string): Play {
  const [rank, cards = ''] = text.split(':');
  return { rank: rank as Rank, cards: cards.split(',') as Card[] };
}

export function formatMove(move: Move): string {
  return move.type === 'play' ? formatPlay(move) : move.type;
}

/** Every seat's moves in order: each play, then the seat that called it or `-`. A skip is one word. */
export function formatActions({ turns, open }: GameState): string {
  const words = turns.map((turn) =>
    isSkip(turn) ? SKIP : `${formatPlay(turn)} ${turn.call?.caller ?? '-'}`,
  );
  return (open ? [...words, formatPlay(open)] : words).join(' ');
}

/** Repeats written actions from a state. A play is by the seat whose turn it is, and the rules check each. */
export function repeatActions(start: GameState, text: string): GameState {
  const words = text === '' ? [] : text.split(' ');
  return words.reduce((state, word) => reduce(state, parseAction(word, state.seat)), start);
}

function parseAction(word: string, seat: Seat): Action {
  if (word === SKIP) return { type: 'skip', seat };
  if (word.length > 1) return { type: 'lay', seat, ...parsePlay(word) };
  return { type: 'settle', caller: word === '-' ? null : Number(word) };
}
