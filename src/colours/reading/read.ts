import { PACK } from '../../cards/card.ts';
import { at } from '../../util/lists.ts';
import type { Side } from '../match-up.ts';
import { dropLookAlikes, fillInCards } from './prose.ts';
import { findSentences, type Part, type Sentence } from './sentences.ts';
import { type CardToken, tokensOf } from './tokens.ts';
import { unwrap } from './unwrap.ts';

// The one reader of packs and transcripts. It says what a text states, right or wrong, and never
// refuses. Judging that is for pack.ts and check.ts. Each stage takes time in proportion to size.

type Said<Kind extends Sentence['kind']> = Extract<Sentence, { kind: Kind }>;

interface StatedTrick {
  readonly winner: Side;
  /** How many cards had been turned when it was taken. */
  readonly end: number;
  readonly line: number;
}

export interface Reading {
  readonly cards: readonly CardToken[];
  readonly picks: Readonly<Record<Side, Said<'pick'> | undefined>>;
  readonly tricks: readonly StatedTrick[];
  /** Those after the last trick. */
  readonly totals: readonly Said<'total'>[];
  readonly verdicts: readonly Said<'verdict'>[];
  /** True if the text gave colours alone. */
  readonly isFilledIn: boolean;
  readonly garbledBy: string | undefined;
  /** Everything in order, for a message that must quote it. */
  readonly parts: readonly Part[];
}

const cardsIn = (parts: readonly Part[]): CardToken[] =>
  parts.filter((part) => part.kind === 'card');

export function read(source: string): Reading {
  const { text, garbledBy } = unwrap(source);
  const found = findSentences(tokensOf(text));
  const asCards = dropLookAlikes(found);
  // A pack may be listed with its colours beside it. Colours stand in only where cards are scarce.
  const asColours = cardsIn(asCards).length < PACK.length / 4 ? fillInCards(found) : [];
  const isFilledIn = cardsIn(asColours).length > PACK.length / 2;
  const settled = settleWins(isFilledIn ? asColours : asCards);
  const parts = dropListedPacks(announcesFirst(settled) ? announceAfterCards(settled) : settled);

  const ending = parts.slice(parts.findLastIndex((part) => part.kind === 'trick') + 1);
  const pickOf = (side: Side): Said<'pick'> | undefined =>
    parts.filter((part) => part.kind === 'pick').findLast((pick) => pick.side === side);
  return {
    cards: cardsIn(parts),
    picks: { user: pickOf('user'), computer: pickOf('computer') },
    tricks: tricksIn(parts),
    totals: ending.filter((part) => part.kind === 'total'),
    verdicts: ending.filter((part) => part.kind === 'verdict'),
    isFilledIn,
    garbledBy,
    parts,
  };
}

function tricksIn(parts: readonly Part[]): StatedTrick[] {
  const tricks: StatedTrick[] = [];
  let end = 0;
  for (const part of parts) {
    if (part.kind === 'card') end++;
    if (part.kind === 'trick') tricks.push({ winner: part.side, end, line: part.line });
  }
  return tricks;
}

/** A bare "User wins" is the verdict if it is the last word on the game, and before that a trick. */
function settleWins(parts: readonly Part[]): Part[] {
  const namesTricks = parts.some((part) => part.kind === 'trick');
  const firstCard = parts.find((part) => part.kind === 'card');
  const lastCard = parts.findLastIndex((part) => part.kind === 'card');
  const lastWord = parts.findLastIndex((part) => part.kind === 'wins' || part.kind === 'verdict');
  let hasNewCards = false;
  return parts.flatMap((part, index): Part[] => {
    if (part.kind === 'card') hasNewCards = true;
    if (part.kind === 'total') hasNewCards = false;
    if (part.kind !== 'wins') return [part];
    // "Can you win?" in a title says nothing.
    if (part.row < (firstCard?.row ?? 0)) return [];
    const isBesideCards = part.row === parts[lastCard]?.row;
    const isTrick =
      !namesTricks && (index < lastCard || (hasNewCards && (index < lastWord || isBesideCards)));
    hasNewCards = false;
    const { side, line, row } = part;
    return [
      isTrick ? { kind: 'trick', side, line, row } : { kind: 'verdict', outcome: side, line, row },
    ];
  });
}

/** As in "User wins trick: Q♦ J♥ 10♠". Whole packs may have been listed before that. */
function announcesFirst(parts: readonly Part[]): boolean {
  const before = tricksIn(parts)[0]?.end;
  return before !== undefined && before % PACK.length === 0 && cardsIn(parts).length > before;
}

/** Moves each announcement to the end of the line of cards that follows it. */
function announceAfterCards(parts: readonly Part[]): readonly Part[] {
  const moved: Part[] = [];
  let waiting: Part | undefined;
  let row: number | undefined;
  for (const part of parts) {
    const isPast = part.kind === 'card' ? (row ?? part.row) !== part.row : row !== undefined;
    if (waiting && (isPast || part.kind === 'trick')) {
      moved.push(waiting);
      waiting = undefined;
    }
    if (part.kind === 'trick') [waiting, row] = [part, undefined];
    else moved.push(part);
    if (part.kind === 'card' && waiting) row = part.row;
  }
  return waiting ? [...moved, waiting] : moved;
}

/** Many programs print the whole pack, new or shuffled, before they play it. */
function dropListedPacks(parts: readonly Part[]): readonly Part[] {
  const cards = cardsIn(parts);
  const firstEnd = tricksIn(parts)[0]?.end ?? 0;
  const isPack = (start: number): boolean =>
    new Set(cards.slice(start, start + PACK.length).map(({ card }) => card)).size === PACK.length;
  let listed = 0;
  while (listed + PACK.length < firstEnd && isPack(listed)) listed += PACK.length;
  const start = listed === 0 ? 0 : parts.indexOf(at(cards, listed));
  return parts.filter((part, index) => index >= start || part.kind !== 'card');
}
