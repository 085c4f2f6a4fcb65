import { csvFormatRow, csvParseRows, tsvFormatRow } from 'd3-dsv';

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

/**
 * Rewrites a CSV so that Excel opens it as columns in any locale. Excel splits UTF-8 at the locale's
 * own separator, which is `;` wherever decimals have a comma, but splits UTF-16 at tabs everywhere.
 */
export function spreadsheetFile(csv: string): Blob {
  const lines = csvParseRows(csv).map((cells) => `${tsvFormatRow(cells)}\r\n`);
  const text = `\uFEFF${lines.join('')}`;
  const utf16 = new Uint16Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Blob([utf16], { type: 'text/csv' });
}
