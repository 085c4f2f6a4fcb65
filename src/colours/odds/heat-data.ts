import type { Scoring } from '../match-up.ts';
import type { Length, Sequence } from '../sequence.ts';
import { oddsTable } from './odds-table.ts';

/** The chances that the user wins and that the computer does. */
export type Cell = readonly [user: number, computer: number];

export interface HeatRow {
  readonly user: Sequence;
  readonly best: Sequence;
  readonly cells: Readonly<Record<string, Cell>>;
}

export interface HeatData {
  readonly length: Length;
  readonly scoring: Scoring;
  readonly rows: readonly HeatRow[];
}

/** An odds table cut down to what the heat map shows. The CSV has the exact counts. */
export function heatData(length: Length, scoring: Scoring): HeatData {
  const round = (chance: number): number => Number(chance.toPrecision(6));
  const rows = oddsTable(length, scoring).map(({ user, best, replies }) => ({
    user,
    best,
    cells: Object.fromEntries(
      replies.map(({ computer, probability }): [string, Cell] => [
        computer,
        [round(probability.user), round(probability.computer)],
      ]),
    ),
  }));
  return { length, scoring, rows };
}
