import { formatPercent } from '../../../shared/figures.ts';
import type { HeatCell } from '../../odds/heat-data.ts';

/** How many shades there are on each side of an even match. */
export const DEPTH = 4;

export interface Square {
  readonly wins: string;
  readonly draws: string;
  /** The share of games that are drawn, from 0 to 1. */
  readonly drawn: number;
  /** A CSS class for the gap between wins and losses, so that an even match is always neutral. */
  readonly shade: string;
}

export function squareOf([loses, wins]: HeatCell, length: number): Square {
  const figure = (chance: number): string =>
    formatPercent(chance, length === 3 ? 1 : 0).slice(0, -1);
  const drawn = Math.max(0, 1 - wins - loses);
  const depth = Math.min(DEPTH, Math.round(Math.abs(wins - loses) * (DEPTH + 0.5)));
  return {
    wins: figure(wins),
    draws: figure(drawn),
    drawn,
    shade: `shade-${DEPTH + Math.sign(wins - loses) * depth}`,
  };
}
