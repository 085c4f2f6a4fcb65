import { appendFileSync, writeFileSync } from 'node:fs';
import { BadInput } from '../../shared/bad-input.ts';
import { printJson } from '../../shared/cli/output.ts';
import { type CsvRow, formatCsv, UTF8_MARK } from '../../shared/csv.ts';
import { OWNER_ONLY_FILE } from '../../shared/owner-only.ts';
import { quote } from '../../shared/words.ts';

export interface OutputFlags {
  readonly out?: string;
  readonly publicUrl?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly bom?: boolean;
}

/** Refuses a bad `--out` before any marking is done. What the file holds is left as it is. */
export function checkOutFile({ out }: OutputFlags): void {
  if (out) writeOrRefuse(quote(out), () => appendFileSync(out, '', OWNER_ONLY_FILE));
}

/** Writes the JSON and CSV that the flags ask for, and sets the exit status. */
export function reportResults<Result extends { readonly verdict: string }>(
  results: readonly Result[],
  toRow: (result: Result) => CsvRow,
  { out, json, csv, bom }: OutputFlags,
): void {
  const table = (): string => formatCsv(results.map(toRow));
  if (json) printJson(results);
  if (csv) process.stdout.write((bom ? UTF8_MARK : '') + table());
  if (out)
    writeOrRefuse(quote(out), () => writeFileSync(out, UTF8_MARK + table(), OWNER_ONLY_FILE));

  if (results.some(({ verdict }) => verdict === 'wrong')) process.exitCode = 1;
  else if (results.some(({ verdict }) => verdict !== 'right')) process.exitCode = 2;
}

export function writeOrRefuse(target: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new BadInput(
      `Cannot write ${target} (${code}). Check its path, and close it if it is open.`,
    );
  }
}
