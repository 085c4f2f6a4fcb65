import type { Outcome, Scoring, Side } from '../match-up.ts';
import type { Colour } from '../sequence.ts';
import { Cursor } from './cursor.ts';
import type { Place, Token } from './tokens.ts';
import {
  AND,
  AWARDING,
  COLON,
  COUNTING,
  DRAW,
  GAME,
  LOSES,
  PICKING,
  SEED,
  SIDE_NAMES,
  TRICK,
  UNITS,
  WINNER,
  WINS,
} from './words.ts';

// Stage 3: what the words between the cards say.

type Statement =
  | { readonly kind: 'pick'; readonly side: Side; readonly colours: readonly Colour[] }
  | { readonly kind: 'trick'; readonly side: Side }
  | {
      readonly kind: 'total';
      readonly side: Side;
      readonly points: number;
      readonly unit: Scoring | undefined;
    }
  | { readonly kind: 'verdict'; readonly outcome: Outcome }
  /** "User wins" alone, which may be a trick or the game. Its place in the text decides. */
  | { readonly kind: 'wins'; readonly side: Side };

export type Sentence = Statement & Place;
export type Part = Token | Sentence;

const MOST_PICKED = 12;

type Rule = (cursor: Cursor) => Statement[] | undefined;

const other = (side: Side): Side => (side === 'user' ? 'computer' : 'user');

/** "User chose red, black, red." or "Your sequence: RBR". */
const pick: Rule = (cursor) => {
  const side = cursor.side();
  cursor.skip(PICKING);
  const colours = side && cursor.colours();
  if (!side || !colours) return undefined;
  while (colours.length < MOST_PICKED && (colours.length < 3 || !cursor.isOnNewRow)) {
    cursor.accept(AND);
    const more = cursor.colours();
    if (!more) break;
    colours.push(...more.slice(0, MOST_PICKED));
  }
  return [{ kind: 'pick', side, colours }];
};

/** "Computer wins the trick!" */
const sideWinsTrick: Rule = (cursor) => {
  const side = cursor.side();
  cursor.skip();
  if (!side || !cursor.accept(WINS)) return undefined;
  cursor.skip();
  return cursor.accept(TRICK) ? [{ kind: 'trick', side }] : undefined;
};

/** "Trick 3 goes to the computer", "Trick won by you" or "Trick winner: user". */
const trickGoesToSide: Rule = (cursor) => {
  if (!cursor.accept(TRICK)) return undefined;
  cursor.number();
  const between = cursor.skip(AWARDING);
  const side = between.some((word) => ['to', 'by', 'winner'].includes(word))
    ? cursor.side()
    : undefined;
  return side && [{ kind: 'trick', side }];
};

/** "Computer wins 8–1". */
const winsByScore: Rule = (cursor) => {
  const side = cursor.side();
  if (!side || !cursor.accept(WINS)) return undefined;
  cursor.skip(GAME);
  const own = cursor.isOnNewRow ? undefined : cursor.number();
  cursor.skip(COUNTING);
  const others = own === undefined || cursor.isOnNewRow ? undefined : cursor.number();
  if (own === undefined || others === undefined) return undefined;
  return [
    { kind: 'total', side, points: Math.max(own, others), unit: undefined },
    { kind: 'total', side: other(side), points: Math.min(own, others), unit: undefined },
    { kind: 'verdict', outcome: side },
  ];
};

/** "User has 3 tricks", "Computer: 4" or "Your tricks: 2". */
const total: Rule = (cursor) => {
  const side = cursor.side();
  const between = cursor.skip(COUNTING);
  // "Won by 7" is a margin, and a number that starts a line numbers that line.
  const points = between.includes('by') || cursor.isOnNewRow ? undefined : cursor.number();
  if (!side || points === undefined) return undefined;
  const unit = cursor.take(unitIn) ?? between.map(unitIn).find(Boolean);
  return [{ kind: 'total', side, points, unit }];
};

function unitIn(word: string): Scoring | undefined {
  return Object.hasOwn(UNITS, word) ? UNITS[word] : undefined;
}

/** "Computer wins", "You win the game" or "You lose". */
const sideWins: Rule = (cursor) => {
  const side = cursor.side();
  cursor.skip();
  if (!side) return undefined;
  if (cursor.accept(LOSES)) return [{ kind: 'wins', side: other(side) }];
  if (!cursor.accept(WINS) && !cursor.accept(WINNER)) return undefined;
  cursor.skip();
  return [cursor.accept(GAME) ? { kind: 'verdict', outcome: side } : { kind: 'wins', side }];
};

/** "The winner is the computer". */
const winnerIsSide: Rule = (cursor) => {
  if (!cursor.accept(WINNER)) return undefined;
  cursor.skip();
  const side = cursor.side();
  return side && [{ kind: 'wins', side }];
};

const draw: Rule = (cursor) =>
  cursor.accept(DRAW) ? [{ kind: 'verdict', outcome: 'draw' }] : undefined;

/** "Seed: 7c" says nothing that we check, and its seed is no card. */
const seed: Rule = (cursor) => {
  if (!cursor.accept(SEED)) return undefined;
  cursor.accept(COLON);
  if (!cursor.isOnNewRow) cursor.index++;
  return [];
};

/** The first that fits is taken, so the more exact come first. */
const RULES = [
  pick,
  sideWinsTrick,
  trickGoesToSide,
  winsByScore,
  total,
  sideWins,
  winnerIsSide,
  draw,
  seed,
];
const OPENERS = new Set([...SIDE_NAMES.keys(), ...TRICK, ...WINNER, ...DRAW, ...SEED]);

/** Puts a sentence in place of the words that make it. */
export function findSentences(tokens: readonly Token[]): Part[] {
  const parts: Part[] = [];
  for (let index = 0; index < tokens.length; ) {
    const token = tokens[index] as Token;
    const found =
      token.kind === 'word' && OPENERS.has(token.word) ? sentenceAt(tokens, index) : undefined;
    const { line, row } = token;
    parts.push(...(found?.statements.map((statement) => ({ ...statement, line, row })) ?? [token]));
    index = found?.end ?? index + 1;
  }
  return parts;
}

function sentenceAt(
  tokens: readonly Token[],
  start: number,
): { statements: Statement[]; end: number } | undefined {
  for (const rule of RULES) {
    const cursor = new Cursor(tokens, start);
    const statements = rule(cursor);
    if (statements) return { statements, end: cursor.index };
  }
  return undefined;
}
