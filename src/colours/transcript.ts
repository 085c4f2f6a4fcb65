import { formatCard, PACK } from '../cards/card.ts';
import { formatCards } from '../cards/deck.ts';
import { plural } from '../shared/words.ts';
import type { Game } from './game.ts';
import type { Scoring } from './match-up.ts';
import { formatSequence } from './sequence.ts';

// Every game gets a transcript, so these strings are built in advance.
const SPACED = new Map(PACK.map((card) => [card, `${formatCard(card)} `]));
const WINS_TRICK = { user: 'User wins trick\n', computer: 'Computer wins trick\n' } as const;
const VERDICTS = { user: 'user wins', computer: 'computer wins', draw: "it's a draw" } as const;

export function formatTranscript(game: Game): string {
  let text = `User chose ${formatSequence(game.user)}.\n`;
  text += `Computer chose ${formatSequence(game.computer)}.\n`;
  for (const { winner, cards } of game.tricks) {
    for (const card of cards) text += SPACED.get(card);
    text += WINS_TRICK[winner];
  }
  if (game.leftover.length > 0) text += `${formatCards(game.leftover)}\n`;
  return `${text}${formatVerdict(game)}\n`;
}

function formatVerdict({ score, scoring, outcome }: Game): string {
  const user = formatPoints(score.user, scoring);
  const computer = formatPoints(score.computer, scoring);
  return `User has ${user} and computer has ${computer}. Therefore, ${VERDICTS[outcome]}.`;
}

/** Gives `1 trick` or `24 cards`. */
export function formatPoints(points: number, scoring: Scoring): string {
  return plural(points, scoring === 'cards' ? 'card' : 'trick');
}
