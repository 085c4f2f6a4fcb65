import type { Card, Rank } from '../cards/card.ts';
import type { Move } from './dealer.ts';
import { sortHand } from './hand.ts';
import { type Action, type GameState, isSkip, type Play, reduce, type Seat } from './rules.ts';

// Stored games hold this notation, so it must never change. See docs/storage.md.

const SKIP = 'skip';

/** Writes the claimed rank and then the sorted cards, as in `7:2C,7H`. */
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

export function parseMove(text: string): Move {
  const isWord = text === SKIP || text === 'call' || text === 'pass';
  return isWord ? { type: text } : { type: 'play', ...parsePlay(text) };
}

/** Writes every turn in order: a play followed by its caller's seat or `-`, or else `skip`. */
export function formatActions({ turns, open }: GameState): string {
  const words = turns.map((turn) =>
    isSkip(turn) ? SKIP : `${formatPlay(turn)} ${turn.call?.caller ?? '-'}`,
  );
  return (open ? [...words, formatPlay(open)] : words).join(' ');
}

/** Applies the output of `formatActions` to a state. The rules check every action. */
export function applyActions(start: GameState, text: string): GameState {
  const words = text === '' ? [] : text.split(' ');
  return words.reduce((state, word) => reduce(state, parseAction(word, state.seat)), start);
}

function parseAction(word: string, seat: Seat): Action {
  if (word === SKIP) return { type: 'skip', seat };
  if (word.length > 1) return { type: 'lay', seat, ...parsePlay(word) };
  return { type: 'settle', caller: word === '-' ? null : Number(word) };
}
