import { type Deck, formatCards, parseCards, toDeck } from '../cards/deck.ts';
import { plural } from '../util/words.ts';
import type { Game } from './game.ts';
import type { Scoring } from './match-up.ts';
import { formatSequence } from './sequence.ts';

const SIDE_NAMES = { user: 'User', computer: 'Computer' } as const;
const VERDICTS = { user: 'user wins', computer: 'computer wins', draw: "it's a draw" } as const;

/** Not tied to line ends, because `curl -d @file` strips them. */
const FIXED_SENTENCES = new RegExp(
  [
    /(user|computer)\s+chose(\s+(red|black)){3,5}\.?/,
    /(user|computer)\s+wins\s+trick\.?/,
    /user\s+has\s+\d+\s+(trick|card)s?\s+and\s+computer\s+has\s+\d+\s+(trick|card)s?\.?/,
    /therefore,?\s+((user|computer)\s+wins|it['’]s\s+a\s+draw)\.?/,
  ]
    .map((sentence) => sentence.source)
    .join('|'),
  'gi',
);

export function formatTranscript(game: Game): string {
  let text = `User chose ${formatSequence(game.user)}.\n`;
  text += `Computer chose ${formatSequence(game.computer)}.\n`;
  for (const { winner, cards } of game.tricks) {
    text += `${formatCards(cards)} ${SIDE_NAMES[winner]} wins trick\n`;
  }
  if (game.leftover.length > 0) text += `${formatCards(game.leftover)}\n`;
  return `${text}${formatVerdict(game)}\n`;
}

function formatVerdict({ score, scoring, outcome }: Game): string {
  const user = formatPoints(score.user, scoring);
  const computer = formatPoints(score.computer, scoring);
  return `User has ${user} and computer has ${computer}. Therefore, ${VERDICTS[outcome]}.`;
}

/** `1 trick`, `24 cards`. */
export function formatPoints(points: number, scoring: Scoring): string {
  return plural(points, scoring === 'cards' ? 'card' : 'trick');
}

/** Reads a deck from a list of cards, or from a transcript. */
export function parseDeck(text: string): Deck {
  return toDeck(parseCards(text.replace(FIXED_SENTENCES, ' ')));
}
