import { type Card, rankOf } from '../../../cards/card.ts';
import { at, range } from '../../../shared/lists.ts';

/** The room for a hand, in pixels. `em` is the table's font size, which grows with the screen. */
export interface HandSpace {
  readonly width: number;
  readonly height: number;
  readonly em: number;
}

interface FannedCard {
  readonly card: Card;
  readonly x: number;
  readonly y: number;
  /** The angle is in radians. */
  readonly angle: number;
}

export interface Fan {
  readonly cardWidth: number;
  readonly rows: readonly (readonly FannedCard[])[];
}

const CARD_SHAPE = 84 / 60;
const MOST_ROWS = 6;
/** The least width of a card, in ems. This limits the rows, as more rows make smaller cards. */
const LEAST_WIDTH = 2;
/** The least tappable width of a card, and the room for a chosen card to rise, both in ems. */
const LEAST_PITCH = 1.7;
const HEADROOM = 0.7;
/** The largest step between cards, and the extra gap between ranks, both in card widths. */
const PITCH = 0.4;
const RANK_GAP = 0.26;
/** The part of a card's height that shows above the next row. */
const ROW_STEP = 0.55;
/** A single row curves down by `drop` card heights, at least `reach` card widths from its middle. */
const CURVE = { drop: 0.2, reach: 1.7 } as const;

/** Lays a hand out in the fewest rows that leave every card wide enough to tap. */
export function fanOut(hand: readonly Card[], space: HandSpace): Fan {
  const ranks = groupByRank(hand);
  const fans = range(MOST_ROWS)
    .map((index) => fanIn(splitEvenly(ranks, index + 1), space))
    .filter(({ cardWidth }, index) => index === 0 || cardWidth >= LEAST_WIDTH * space.em);
  return fans.find((fan) => fan.isRoomy) ?? at(fans, fans.length - 1);
}

/** Returns the index of the card nearest to `x`, in the row above (-1) or below (1) a card's. */
export function cardAcross(rows: Fan['rows'], from: number, step: -1 | 1, x: number): number {
  const cards = rows.flat();
  const row = rows[rows.findIndex((it) => it.includes(at(cards, from))) + step];
  const nearest = row?.toSorted((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x))[0];
  return nearest ? cards.indexOf(nearest) : from;
}

type CardsByRank = readonly (readonly Card[])[];

function groupByRank(hand: readonly Card[]): CardsByRank {
  return [...new Set(hand.map(rankOf))].map((rank) => hand.filter((it) => rankOf(it) === rank));
}

/** A rank is never split between rows: it goes to the row that its middle falls in. */
function splitEvenly(ranks: CardsByRank, rows: number): CardsByRank[] {
  const cards = ranks.flat();
  const rowOf = (rank: readonly Card[]): number =>
    Math.floor((rows * (cards.indexOf(at(rank, 0)) + rank.length / 2)) / cards.length);
  return range(rows)
    .map((row) => ranks.filter((rank) => rowOf(rank) === row))
    .filter((row) => row.length > 0);
}

function fanIn(
  rows: readonly CardsByRank[],
  { width, height, em }: HandSpace,
): Fan & { isRoomy: boolean } {
  const curve = 1 / rows.length ** 2;
  const depth = 1 + (rows.length - 1) * ROW_STEP + CURVE.drop * curve;
  const cardHeight = Math.min((height - HEADROOM * em) / depth, (width / 4.5) * CARD_SHAPE);
  const cardWidth = cardHeight / CARD_SHAPE;
  // A tilted card leans past its own box.
  const span = width - cardWidth - cardHeight * curve * 0.24;
  const spreads = rows.map((ranks) => spread(ranks, span, cardWidth, LEAST_PITCH * em));
  const top = (height + HEADROOM * em - depth * cardHeight) / 2;
  const reach = Math.max(
    CURVE.reach * cardWidth,
    ...spreads.map(({ cards }) => -at(cards, 0).across),
  );
  const drop = CURVE.drop * curve * cardHeight * 0.7;
  // Each row is a parabola, and each card stands square to it.
  const fanned = spreads.map(({ cards }, row) =>
    cards.map(({ card, across }) => ({
      card,
      x: (width - cardWidth) / 2 + across,
      y: top + cardHeight * row * ROW_STEP + drop * (across / reach) ** 2,
      angle: Math.atan((2 * drop * across) / reach ** 2),
    })),
  );
  return { cardWidth, rows: fanned, isRoomy: spreads.every((row) => row.isRoomy) };
}

/** Returns each card's distance from its row's middle. Gaps between ranks shrink before cards do. */
function spread(
  ranks: CardsByRank,
  span: number,
  cardWidth: number,
  leastPitch: number,
): { cards: { card: Card; across: number }[]; isRoomy: boolean } {
  const [steps, gaps] = [ranks.flat().length - 1, ranks.length - 1];
  const even = span / (steps + (gaps * RANK_GAP) / PITCH / 2);
  const pitch = Math.min(
    span / Math.max(1, steps),
    Math.max(leastPitch, Math.min(even, PITCH * cardWidth)),
  );
  const gap = Math.min(RANK_GAP * cardWidth, (span - steps * pitch) / Math.max(1, gaps));
  const start = -(steps * pitch + gaps * gap) / 2;
  const cards = ranks
    .flatMap((rank, before) => rank.map((card) => ({ card, before })))
    .map(({ card, before }, index) => ({ card, across: start + index * pitch + before * gap }));
  return { cards, isRoomy: even >= leastPitch };
}
