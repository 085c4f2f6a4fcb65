import { csvFormatRow } from 'd3-dsv';

/** At the start of a file, it tells a spreadsheet that the text is UTF-8. */
export const UTF8_MARK = '\uFEFF';

export type CsvRow = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** One line, ended as RFC 4180 asks. Text that a spreadsheet would run as a formula gets an apostrophe. */
export function formatCsvLine(cells: readonly CsvRow[string][]): string {
  const asText = (cell: CsvRow[string]): string =>
    typeof cell === 'string' && /^[=+\-@\t\r]/.test(cell) ? `'${cell}` : String(cell ?? '');
  return `${csvFormatRow(cells.map(asText))}\r\n`;
}

/** The header comes from the first row. */
export function formatCsv(rows: readonly CsvRow[]): string {
  return [Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row))]
    .map(formatCsvLine)
    .join('');
}
