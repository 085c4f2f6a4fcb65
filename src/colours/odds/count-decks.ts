import { at, sum } from '../../shared/lists.ts';
import type { MatchUp, Outcome, Side } from '../match-up.ts';
import { outcomeOf } from '../score.ts';
import { partialMatch, partialMatches } from '../tricks.ts';
import { CountLayer } from './count-layer.ts';
import { type ColourSource, FULL_PACK, type Supply } from './supply.ts';

/** How many orders end with the user this far ahead. */
export interface Margin {
  readonly lead: number;
  readonly count: number;
}

/**
 * Counts of the orders that the colours can come in. They are exact up to 56 cards or 52 tosses,
 * and rounded beyond that.
 */
export interface DeckCounts {
  readonly game: Readonly<Record<Outcome, number>>;
  /** These are sorted by lead, and leave out any lead that cannot happen. */
  readonly margins: readonly Margin[];
  readonly firstTrick: Readonly<Record<Side | 'nobody', number>>;
}

/*
 * We work back from the end of the deck. For each number of red and black cards left we keep
 * rows that count the orders of those cards by the lead they give the user.
 *
 * There is a row for each partial match and each taker: the side that goes on to take the trick
 * in progress, or nobody. Fixing the taker lets each card score as it is turned, so the size of
 * the pile need not be tracked. One more row, FRESH, adds up the takers of a trick not yet begun.
 *
 * A coin does not run out of either colour, so it has one set of rows for each number of tosses left.
 */
const TAKERS = ['user', 'computer', 'nobody'] as const;
type Taker = (typeof TAKERS)[number];
const SIGNS = { user: 1, computer: -1, nobody: 0 } as const;
const FRESH = 0;
/** A row of zeros, for a card that is not there to turn or that gives the trick to the wrong side. */
const NONE = 1;
/** Replaces the number of reds left when the pack has no card of the colour being turned. */
const RUN_OUT = -1;

/** After turning a card, the orders are those of `row` with one card fewer, with the lead moved by `gain`. */
interface Transition {
  readonly row: number;
  readonly gain: number;
}

/** A row's orders begin with a red card or with a black one. */
interface RowStep {
  readonly row: number;
  readonly red: Transition;
  readonly black: Transition;
  /** Cards that nobody takes give no lead, so their rows have a single count. */
  readonly scores: boolean;
}

interface CountPlan {
  readonly rows: number;
  readonly steps: readonly RowStep[];
  rowOf(taker: Taker, partial: string): number;
  /** The rows that start with a count of 1 when no cards are left. */
  readonly ends: readonly number[];
}

export interface DealPosition {
  /** The cards or tosses to come. */
  readonly left: number;
  /** How many of those cards are red. It is always 0 for coins. */
  readonly reds: number;
  /** The user's score so far, less the computer's. */
  readonly lead: number;
  /** The colours turned since the last trick. */
  readonly pile: string;
}

export function startOf({ source, size }: Supply): DealPosition {
  return { left: size, reds: source === 'pack' ? size / 2 : 0, lead: 0, pile: '' };
}

export function countDecks(matchUp: MatchUp, supply = FULL_PACK): DeckCounts {
  const plan = planRows(matchUp);
  const start = startOf(supply);
  const layer = workBack(plan, matchUp, supply.source, [start]);
  const margins = marginsAt(start, matchUp, plan, layer);
  const taken = (taker: Taker): number => sum(layer.row(start.reds, plan.rowOf(taker, '')));
  return {
    game: outcomesOf(margins),
    margins,
    firstTrick: { user: taken('user'), computer: taken('computer'), nobody: taken('nobody') },
  };
}

/** Calls `visit` with the outcomes for every size up to the supply's, all from one count. */
export function countSizes(
  matchUp: MatchUp,
  supply: Supply,
  visit: (size: number, game: DeckCounts['game']) => void,
): void {
  const { source } = supply;
  workBack(planRows(matchUp), matchUp, source, [startOf(supply)], (layer, size) => {
    const { reds } = startOf({ source, size });
    if (Number.isInteger(reds))
      visit(size, layer.outcomes(layer.zeroIndex(reds, FRESH), mostLead(matchUp, size)));
  });
}

/** The final margins from each of these positions. One count passes through them all. */
export function countFrom(
  matchUp: MatchUp,
  source: ColourSource,
  positions: readonly DealPosition[],
): Margin[][] {
  const plan = planRows(matchUp);
  const margins: Margin[][] = [];
  workBack(plan, matchUp, source, positions, (layer, cards) => {
    for (const [index, position] of positions.entries()) {
      if (position.left === cards) margins[index] = marginsAt(position, matchUp, plan, layer);
    }
  });
  return margins;
}

export function outcomesOf(margins: readonly Margin[]): Record<Outcome, number> {
  const counts = { user: 0, computer: 0, draw: 0 };
  for (const { lead, count } of margins) counts[outcomeOf({ user: lead, computer: 0 })] += count;
  return counts;
}

/** Fills a layer for no cards left, then for one, and so on. Returns the last layer. */
function workBack(
  plan: CountPlan,
  matchUp: MatchUp,
  source: ColourSource,
  positions: readonly DealPosition[],
  visit?: (layer: CountLayer, cards: number) => void,
): CountLayer {
  const most = Math.max(...positions.map(({ left }) => left));
  const half =
    source === 'pack' ? Math.max(...positions.flatMap(({ left, reds }) => [reds, left - reds])) : 0;
  let before = new CountLayer(plan.rows, half, mostLead(matchUp, most));
  let layer = new CountLayer(plan.rows, half, mostLead(matchUp, most));
  for (const row of plan.ends) layer.setBaseCase(row);
  visit?.(layer, 0);

  for (let cards = 1; cards <= most; cards++) {
    [before, layer] = [layer, before];
    const reach = mostLead(matchUp, cards);
    if (source === 'coins')
      fillRows(plan, before, layer, { reds: 0, afterRed: 0, afterBlack: 0, reach });
    else {
      for (let reds = Math.max(0, cards - half); reds <= Math.min(cards, half); reds++) {
        const afterBlack = reds < cards ? reds : RUN_OUT;
        fillRows(plan, before, layer, { reds, afterRed: reds - 1, afterBlack, reach });
      }
    }
    visit?.(layer, cards);
  }
  return layer;
}

function mostLead({ user, scoring }: MatchUp, cards: number): number {
  return scoring === 'cards' ? cards : Math.ceil(cards / user.length);
}

/** `afterRed` and `afterBlack` are the reds left once a card of that colour is turned. */
function fillRows(
  plan: CountPlan,
  before: CountLayer,
  layer: CountLayer,
  {
    reds,
    afterRed,
    afterBlack,
    reach,
  }: Record<'reds' | 'afterRed' | 'afterBlack' | 'reach', number>,
): void {
  const none = before.zeroIndex(0, NONE);
  for (const { row, red, black, scores } of plan.steps) {
    const ifRed = afterRed === RUN_OUT ? none : before.zeroIndex(afterRed, red.row) - red.gain;
    const ifBlack =
      afterBlack === RUN_OUT ? none : before.zeroIndex(afterBlack, black.row) - black.gain;
    layer.setSum(layer.zeroIndex(reds, row), before, ifRed, ifBlack, scores ? reach : 0);
  }
  const fresh = layer.zeroIndex(reds, FRESH);
  const start = (taker: Taker): number => layer.zeroIndex(reds, plan.rowOf(taker, ''));
  layer.setSum(fresh, layer, start('user'), start('computer'), reach);
  layer.setSum(fresh, layer, fresh, start('nobody'), 0);
}

/** Adds up the three takers' rows. By cards, the pile already on the table goes to the taker too. */
function marginsAt(
  { reds, lead, pile }: DealPosition,
  matchUp: MatchUp,
  plan: CountPlan,
  layer: CountLayer,
): Margin[] {
  const partial = partialMatch(matchUp, pile);
  const atStake = matchUp.scoring === 'cards' ? pile.length : 0;
  const rows = TAKERS.map((taker) => layer.row(reds, plan.rowOf(taker, partial)));
  const zero = at(rows, 0).length >> 1;
  const counts = new Float64Array(2 * (zero + atStake) + 1);
  for (const [index, taker] of TAKERS.entries()) {
    const row = at(rows, index);
    const shift = atStake * (1 + SIGNS[taker]);
    for (let i = 0; i < row.length; i++)
      counts[i + shift] = (counts[i + shift] ?? 0) + (row[i] ?? 0);
  }
  const margins: Margin[] = [];
  for (let i = 0; i < counts.length; i++) {
    const count = counts[i];
    if (count) margins.push({ lead: lead + i - zero - atStake, count });
  }
  return margins;
}

function planRows(matchUp: MatchUp): CountPlan {
  const { user, scoring } = matchUp;
  const partials = partialMatches(matchUp);
  const rowOf = (taker: Taker, partial: string): number =>
    2 + TAKERS.indexOf(taker) * partials.length + partials.indexOf(partial);

  const turn = (taker: Taker, colours: string): Transition => {
    const partial = partialMatch(matchUp, colours);
    if (partial.length < user.length) {
      return { row: rowOf(taker, partial), gain: scoring === 'cards' ? SIGNS[taker] : 0 };
    }
    const winner = colours === user ? 'user' : 'computer';
    return { row: winner === taker ? FRESH : NONE, gain: SIGNS[taker] };
  };

  return {
    rows: 2 + TAKERS.length * partials.length,
    steps: TAKERS.flatMap((taker) =>
      partials.map((partial) => ({
        row: rowOf(taker, partial),
        red: turn(taker, `${partial}R`),
        black: turn(taker, `${partial}B`),
        scores: taker !== 'nobody',
      })),
    ),
    rowOf,
    ends: [FRESH, ...partials.map((partial) => rowOf('nobody', partial))],
  };
}
