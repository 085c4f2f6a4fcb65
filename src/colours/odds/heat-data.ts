import type { Scoring } from '../match-up.ts';
import type { Length, Sequence } from '../sequence.ts';
import { type OddsRow, oddsTable } from './odds-table.ts';

/** The chances that the user wins and that the computer does. */
export type HeatCell = readonly [user: number, computer: number];

export interface HeatRow {
  readonly user: Sequence;
  readonly best: Sequence;
  readonly cells: Readonly<Record<string, HeatCell>>;
}

export interface HeatData {
  readonly length: Length;
  readonly scoring: Scoring;
  readonly rows: readonly HeatRow[];
}

export function heatRow(
  { user, best, replies }: OddsRow,
  round = (chance: number): number => chance,
): HeatRow {
  const cells = replies.map(({ computer, probability }): [string, HeatCell] => [
    computer,
    [round(probability.user), round(probability.computer)],
  ]);
  return { user, best, cells: Object.fromEntries(cells) };
}

/** A table for the full pack, rounded to keep the page small. The CSV has the exact counts. */
export function heatData(length: Length, scoring: Scoring): HeatData {
  const round = (chance: number): number => Number(chance.toPrecision(6));
  return { length, scoring, rows: oddsTable(length, scoring).map((row) => heatRow(row, round)) };
}
