import type { VNode } from 'preact';
import type { CsvRow } from '../../csv.ts';

/** A chart, as it is saved. */
export interface Chart {
  /** The chart's part of the saved file's name. */
  readonly name: string;
  readonly title: string;
  /** A line under the title, for what the colours and axes mean. */
  readonly note: string;
  /** Anything with an `svg` in it. It is drawn afresh, so that its size does not depend on the screen's. */
  readonly picture: VNode;
  /** Left out where a link beside the chart gives its CSV. */
  readonly rows: (() => readonly CsvRow[]) | undefined;
}
