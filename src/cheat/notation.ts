import type { Card, Rank } from '../cards/card.ts';
import type { Move } from './game.ts';
import { sortHand } from './hand.ts';
import type { Action, Play, Table } from './rules.ts';

// Stored games hold this notation, so it is frozen with their format. See docs/storage.md.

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

/** Every seat's moves in order: each play, then the seat that called it or `-`. */
export function formatActions({ turns, open }: Table): string {
  const words = turns.map((turn) => `${formatPlay(turn)} ${turn.call?.caller ?? '-'}`);
  return (open ? [...words, formatPlay(open)] : words).join(' ');
}

/** The actions are not checked here: `reduce` refuses any that break the rules. */
export function parseActions(text: string): Action[] {
  return text === '' ? [] : text.split(' ').map(parseAction);
}

function parseAction(word: string): Action {
  if (word.length > 1) return { type: 'lay', ...parsePlay(word) };
  return { type: 'settle', caller: word === '-' ? null : Number(word) };
}
