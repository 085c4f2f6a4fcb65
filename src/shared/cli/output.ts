import { closeSync, openSync, writeFileSync } from 'node:fs';
import { styleText } from 'node:util';
import type { GameReport } from '../../colours/report.ts';
import { BadInput } from '../bad-input.ts';
import { type CsvRow, formatCsv, UTF8_MARK } from '../csv.ts';
import { quote } from '../words.ts';

export function paint(style: 'red' | 'bold' | 'dim', text: string): string {
  const isWanted =
    process.stdout.isTTY && !('NO_COLOR' in process.env) && process.env['TERM'] !== 'dumb';
  return isWanted ? styleText(style, text, { validateStream: false }) : text;
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value));
}

/** Excel needs `--bom` to read accents, and scripts are better off without it. */
export function printCsv(rows: readonly CsvRow[], flags: ReadonlySet<string>): void {
  process.stdout.write((flags.has('bom') ? UTF8_MARK : '') + formatCsv(rows));
}

/**
 * For `--out`: gives a function that writes the CSV, with the mark that Excel needs. The file is tried
 * at once, so that a wrong path costs no marking, and what it holds stays until there are new rows.
 */
export function csvWriter(file: string): (rows: readonly CsvRow[]) => void {
  const writing = (act: () => void): void => {
    try {
      act();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new BadInput(
        `Cannot write ${quote(file)} (${code}). Check its path, and close it if it is open.`,
      );
    }
  };
  writing(() => closeSync(openSync(file, 'a')));
  return (rows) => writing(() => writeFileSync(file, UTF8_MARK + formatCsv(rows)));
}

/** 1 if any is wrong, and otherwise 2 if any is not known to be right. */
export function exitStatusOf(rows: readonly { readonly verdict: string }[]): number {
  if (rows.some(({ verdict }) => verdict === 'wrong')) return 1;
  return rows.every(({ verdict }) => verdict === 'right') ? 0 : 2;
}

export function printGame(game: GameReport, asJson: boolean): void {
  if (asJson) printJson(game);
  else process.stdout.write(game.transcript.replace(/\S+[♥♦]/g, (card) => paint('red', card)));
  for (const note of game.notes ?? []) console.error(`Note: ${note}`);
}

/** Waits while the reader is behind, so that memory stays flat. False means that it has gone. */
export function write(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}

/** One line of a table. The first `labels` cells are set to the left, and the figures to the right. */
export function formatColumns(cells: readonly string[], labels: number): string {
  return cells
    .map((cell, column) => (column < labels ? cell.padEnd(8) : cell.padStart(10)))
    .join('');
}
