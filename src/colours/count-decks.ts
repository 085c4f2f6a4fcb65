import { at, sum } from '../util/lists.ts';
import type { MatchUp, Outcome, Side } from './match-up.ts';
import { progress } from './tricks.ts';

/** Orders of the pack's colours. All stay below 2^53, so doubles hold them exactly. */
export interface DeckCounts {
  /** By who wins the game. */
  readonly game: Readonly<Record<Outcome, number>>;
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
  /** Each taker's row for a trick not yet begun. */
  readonly starts: Readonly<Record<Taker, number>>;
  /** The rows that hold the one order of no cards. */
  readonly ends: readonly number[];
}

/** Counts every order of `half` red and `half` black cards. */
export function countDecks(matchUp: MatchUp, half = 26): DeckCounts {
  const plan = planRows(matchUp);
  const mostLead = (cards: number): number =>
    matchUp.scoring === 'cards' ? cards : Math.ceil(cards / matchUp.user.length);
  let before = new Layer(plan.rows, half, mostLead(2 * half));
  let layer = new Layer(plan.rows, half, mostLead(2 * half));
  for (const row of plan.ends) layer.setLevel(0, row);

  for (let cards = 1; cards <= 2 * half; cards++) {
    [before, layer] = [layer, before];
    for (let reds = Math.max(0, cards - half); reds <= Math.min(cards, half); reds++) {
      fillRows(plan, before, layer, { reds, blacks: cards - reds, reach: mostLead(cards) });
    }
  }
  return readCounts(plan, layer, half);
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
  const start = (taker: Taker): number => layer.level(reds, plan.starts[taker]);
  layer.setSum(fresh, layer, start('user'), start('computer'), reach);
  layer.setSum(fresh, layer, fresh, start('nobody'), 0);
}

function readCounts({ starts }: Plan, layer: Layer, half: number): DeckCounts {
  const leads = layer.row(half, FRESH);
  const level = (leads.length - 1) / 2;
  const taken = (taker: Taker): number => sum(layer.row(half, starts[taker]));
  return {
    game: {
      user: sum(leads.subarray(level + 1)),
      computer: sum(leads.subarray(0, level)),
      draw: at(leads, level),
    },
    firstTrick: { user: taken('user'), computer: taken('computer'), nobody: taken('nobody') },
  };
}

function planRows(matchUp: MatchUp): Plan {
  const { user, computer, scoring } = matchUp;
  const partials = [...new Set([user, computer].flatMap(beginningsOf))];
  const rowOf = (taker: Taker, partial: string): number =>
    2 + TAKERS.indexOf(taker) * partials.length + partials.indexOf(partial);

  const turn = (taker: Taker, colours: string): Turn => {
    const kept = Math.max(progress(user, colours), progress(computer, colours));
    if (kept < user.length) {
      const row = rowOf(taker, colours.slice(colours.length - kept));
      return { row, gain: scoring === 'cards' ? SIGNS[taker] : 0 };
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
    starts: {
      user: rowOf('user', ''),
      computer: rowOf('computer', ''),
      nobody: rowOf('nobody', ''),
    },
    ends: [FRESH, ...partials.map((partial) => rowOf('nobody', partial))],
  };
}

/** `''`, `R`, `RB` for `RBR`. */
function beginningsOf(sequence: string): string[] {
  return [...sequence].map((_, length) => sequence.slice(0, length));
}

/** The rows for one number of cards left, for each number of them that is red, in one typed array. */
class Layer {
  readonly #counts: Float64Array;
  readonly #rows: number;
  readonly #width: number;

  constructor(rows: number, half: number, mostLead: number) {
    this.#rows = rows;
    // A spare place at each end lets a whole row be shifted by one.
    this.#width = 2 * mostLead + 3;
    this.#counts = new Float64Array((half + 1) * rows * this.#width);
  }

  /** Where a row keeps its count for a lead of 0. */
  level(reds: number, row: number): number {
    return (reds * this.#rows + row) * this.#width + (this.#width >> 1);
  }

  row(reds: number, row: number): Float64Array {
    const start = (reds * this.#rows + row) * this.#width;
    return this.#counts.subarray(start, start + this.#width);
  }

  setLevel(reds: number, row: number): void {
    this.#counts[this.level(reds, row)] = 1;
  }

  /** Within `reach` of `to`, sets each count to the sum of those around `a` and `b` in `source`. */
  setSum(to: number, source: Layer, a: number, b: number, reach: number): void {
    const target = this.#counts;
    const counts = source.#counts;
    // `-reach` could be -0, which would turn every index into a slow double.
    for (let lead = 0 - reach; lead <= reach; lead++) {
      target[to + lead] = (counts[a + lead] ?? 0) + (counts[b + lead] ?? 0);
    }
  }
}
