import type { ComponentChildren, VNode } from 'preact';
import type { CheatStats } from '../../schemas.ts';

/** One win, whether it is among the site's high scores or this browser's own. */
export interface WinRow extends CheatStats {
  readonly heading: ComponentChildren;
  readonly hint: string;
  readonly turns: number;
  readonly link: ComponentChildren;
  readonly isOwn?: boolean;
}

interface Props {
  /** The headings of the first column and the last. */
  readonly headings: readonly [string, string];
  readonly rows: readonly WinRow[];
}

export function ScoreTable({ headings: [first, last], rows }: Props): VNode | null {
  if (rows.length === 0) return null;
  return (
    <table class="data scores">
      <thead>
        <tr>
          <th>{first}</th>
          <th>Turns, all seats</th>
          <th>Cheats</th>
          <th>Largest cheat</th>
          <th>{last}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} aria-current={row.isOwn || undefined}>
            <th scope="row">
              {row.heading} <span class="hint">{row.hint}</span>
            </th>
            <td>{row.turns}</td>
            <td>{row.cheats}</td>
            <td>{row.largestCheat}</td>
            <td>{row.link}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
