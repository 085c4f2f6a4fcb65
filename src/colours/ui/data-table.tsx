import type { ComponentChild, VNode } from 'preact';
import { classNames } from '../../shared/ui/class-names.ts';

interface Props {
  readonly class?: string;
  readonly caption?: string;
  readonly columns: readonly string[];
  /** The first cell of each row is its heading. */
  readonly rows: readonly (readonly ComponentChild[])[];
}

export function DataTable({ class: className, caption, columns, rows }: Props): VNode {
  return (
    <table class={classNames('data', className)}>
      {caption && <caption class="hint">{caption}</caption>}
      <thead>
        <tr>
          {columns.map((column, index) => (
            <th key={index} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{heading}</th>
            {cells.map((cell, index) => (
              <td key={index}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
