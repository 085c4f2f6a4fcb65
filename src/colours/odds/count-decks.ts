import { at, sum } from '../../util/lists.ts';
import { outcomeOf } from '../game.ts';
import type { MatchUp, Outcome, Side } from '../match-up.ts';
import { partialMatch } from '../tricks.ts';
import { Layer } from './layer.ts';

/** How many orders end with the user this far ahead. */
export interface Margin {
  readonly lead: number;
  readonly count: number;
}

/** Orders of the pack's colours. All stay below 2^53, so doubles hold them exactly. */
export interface DeckCounts {
  /** By who wins the game. */
  readonly game: Readonly<Record<Outcome, number>>;
  /** By the final lead, rising, without zero counts. */
  readonly margins: readonly Margin[];
  /** By who takes the first trick. */
  readonly firstTrick: Readonly<Record<Side | 'nobody', number>>;
}

/*
 * We work back from the end of the deck. For each number of red and black cards left we keep
 * rows that count the orders of those cards by the lead they give the user.
 *
 * There is a row for each partial match and each taker: the side that goes on to take the trick
 * in progress, or nobody. Fixing the taker lets each card score as it is turned, so the size of
 * the pile need not be tracked. One more row, FRESH, adds up the takers of a trick not yet begun.
 */
const TAKERS = ['user', 'computer', 'nobody'] as const;
type Taker = (typeof TAKERS)[number];
const SIGNS = { user: 1, computer: -1, nobody: 0 } as const;
const FRESH = 0;
/** A row of zeros, for a card that is not there to turn or that gives the trick to the wrong side. */
const NONE = 1;

/** After turning a card, the orders are those of `row` with one card fewer, with the lead moved by `gain`. */
interface Turn {
  readonly row: number;
  readonly gain: number;
}

/** A row's orders begin with a red card or with a black one. */
interface Step {
  readonly row: number;
  readonly red: Turn;
  readonly black: Turn;
  /** Cards that nobody takes give no lead, so their rows have a single count. */
  readonly scores: boolean;
}

interface Plan {
  readonly rows: number;
  readonly steps: readonly Step[];
  rowOf(taker: Taker, partial: string): number;
  /** The rows that hold the one order of no cards. */
  readonly ends: readonly number[];
}

/** A game part of the way through. */
export interface Position {
  /** The cards left to turn. */
  readonly reds: number;
  readonly blacks: number;
  /** The user's score so far, less the computer's. */
  readonly lead: number;
  /** The colours turned since the last trick. */
  readonly pile: string;
}

/** Counts every order of `half` red and `half` black cards. */
export function countDecks(matchUp: MatchUp, half = 26): DeckCounts {
  const plan = planRows(matchUp);
  const layer = workBack(plan, matchUp, { half, cards: 2 * half });
  const margins = marginsAt({ reds: half, blacks: half, lead: 0, pile: '' }, matchUp, plan, layer);
  const taken = (taker: Taker): number => sum(layer.row(half, plan.rowOf(taker, '')));
  return {
    game: outcomesOf(margins),
    margins,
    firstTrick: { user: taken('user'), computer: taken('computer'), nobody: taken('nobody') },
  };
}

/** The final margins from each of these positions. One count passes through them all. */
export function countFrom(matchUp: MatchUp, positions: readonly Position[]): Margin[][] {
  const plan = planRows(matchUp);
  const cardsIn = ({ reds, blacks }: Position): number => reds + blacks;
  const half = Math.max(...positions.flatMap(({ reds, blacks }) => [reds, blacks]));
  const margins: Margin[][] = [];
  workBack(plan, matchUp, { half, cards: Math.max(...positions.map(cardsIn)) }, (layer, cards) => {
    for (const [index, position] of positions.entries()) {
      if (cardsIn(position) === cards) margins[index] = marginsAt(position, matchUp, plan, layer);
    }
  });
  return margins;
}

export function outcomesOf(margins: readonly Margin[]): Record<Outcome, number> {
  const counts = { user: 0, computer: 0, draw: 0 };
  for (const { lead, count } of margins) counts[outcomeOf({ user: lead, computer: 0 })] += count;
  return counts;
}

/** Fills a layer for no cards left, then for one, and so on. It gives the last. */
function workBack(
  plan: Plan,
  { user, scoring }: MatchUp,
  { half, cards: most }: { half: number; cards: number },
  visit?: (layer: Layer, cards: number) => void,
): Layer {
  const mostLead = (cards: number): number =>
    scoring === 'cards' ? cards : Math.ceil(cards / user.length);
  let before = new Layer(plan.rows, half, mostLead(most));
  let layer = new Layer(plan.rows, half, mostLead(most));
  for (const row of plan.ends) layer.setLevel(0, row);
  visit?.(layer, 0);

  for (let cards = 1; cards <= most; cards++) {
    [before, layer] = [layer, before];
    for (let reds = Math.max(0, cards - half); reds <= Math.min(cards, half); reds++) {
      fillRows(plan, before, layer, { reds, blacks: cards - reds, reach: mostLead(cards) });
    }
    visit?.(layer, cards);
  }
  return layer;
}

function fillRows(
  plan: Plan,
  before: Layer,
  layer: Layer,
  { reds, blacks, reach }: { reds: number; blacks: number; reach: number },
): void {
  const none = before.level(0, NONE);
  for (const { row, red, black, scores } of plan.steps) {
    const afterRed = reds > 0 ? before.level(reds - 1, red.row) - red.gain : none;
    const afterBlack = blacks > 0 ? before.level(reds, black.row) - black.gain : none;
    layer.setSum(layer.level(reds, row), before, afterRed, afterBlack, scores ? reach : 0);
  }
  const fresh = layer.level(reds, FRESH);
  const start = (taker: Taker): number => layer.level(reds, plan.rowOf(taker, ''));
  layer.setSum(fresh, layer, start('user'), start('computer'), reach);
  layer.setSum(fresh, layer, fresh, start('nobody'), 0);
}

/** Adds up the three takers' rows. By cards, the pile already on the table goes to the taker too. */
function marginsAt(
  { reds, lead, pile }: Position,
  matchUp: MatchUp,
  plan: Plan,
  layer: Layer,
): Margin[] {
  const partial = partialMatch(matchUp, pile);
  const atStake = matchUp.scoring === 'cards' ? pile.length : 0;
  const rows = TAKERS.map((taker) => layer.row(reds, plan.rowOf(taker, partial)));
  const level = at(rows, 0).length >> 1;
  const counts = new Float64Array(2 * (level + atStake) + 1);
  for (const [index, taker] of TAKERS.entries()) {
    const row = at(rows, index);
    const shift = atStake * (1 + SIGNS[taker]);
    for (let i = 0; i < row.length; i++)
      counts[i + shift] = (counts[i + shift] ?? 0) + (row[i] ?? 0);
  }
  const margins: Margin[] = [];
  for (let i = 0; i < counts.length; i++) {
    const count = counts[i];
    if (count) margins.push({ lead: lead + i - level - atStake, count });
  }
  return margins;
}

function planRows(matchUp: MatchUp): Plan {
  const { user, computer, scoring } = matchUp;
  const partials = [...new Set([user, computer].flatMap(beginningsOf))];
  const rowOf = (taker: Taker, partial: string): number =>
    2 + TAKERS.indexOf(taker) * partials.length + partials.indexOf(partial);

  const turn = (taker: Taker, colours: string): Turn => {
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

/** `''`, `R`, `RB` for `RBR`. */
function beginningsOf(sequence: string): string[] {
  return [...sequence].map((_, length) => sequence.slice(0, length));
}
