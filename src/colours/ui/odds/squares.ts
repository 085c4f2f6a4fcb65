import { percent } from '../../../shared/figures.ts';
import type { Cell } from '../../odds/heat-data.ts';

/** How many shades there are on each side of an even match. */
export const DEPTH = 4;

/** What a square of the table shows, on the page and in its picture. */
export interface Square {
  readonly wins: string;
  readonly draws: string;
  /** The width of the bar that stands for the draws. */
  readonly drawn: number;
  /** By who is ahead and how far, so that an even match is neutral however often it is drawn. */
  readonly shade: string;
}

export function squareOf([loses, wins]: Cell, length: number): Square {
  const figure = (chance: number): string => percent(chance, length === 3 ? 1 : 0).slice(0, -1);
  const drawn = Math.max(0, 1 - wins - loses);
  const depth = Math.min(DEPTH, Math.round(Math.abs(wins - loses) * (DEPTH + 0.5)));
  return {
    wins: figure(wins),
    draws: figure(drawn),
    drawn,
    shade: `shade-${DEPTH + Math.sign(wins - loses) * depth}`,
  };
}
