import { BadInput } from '../util/bad-input.ts';
import type { CsvRow } from '../util/csv.ts';
import { decodeFile } from '../util/text.ts';
import { check, type Given, type Marking, TRANSCRIPT_LIMIT } from './check.ts';

// Marking a pile of files, for the page and the command alike.

/** One file's result. A file that cannot be read does not stop the others. */
export type FileMarking = { readonly file: string } & (
  | Marking
  | { readonly verdict: 'unreadable'; readonly detail: string }
);

/** `bytes` may be cut off once it is over the limit. */
export function markFile(
  file: string,
  bytes: Uint8Array,
  given: Given,
  origin: string,
): FileMarking {
  if (bytes.length > TRANSCRIPT_LIMIT)
    return unreadable(file, 'It is over 256 KiB. Send the output of one game.');
  try {
    return { file, ...check(decodeFile(bytes), given, origin) };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return unreadable(file, error.message);
  }
}

export function unreadable(file: string, detail: string): FileMarking {
  return { file, verdict: 'unreadable', detail };
}

/** Why a file is not right, or nothing if it is. */
export function reasonOf(marking: FileMarking): string {
  if (marking.verdict === 'unreadable') return marking.detail;
  const [fault] = marking.faults;
  return fault ? `${fault.line ? `Line ${fault.line}: ` : ''}${fault.message}` : '';
}

/** `3 right, 1 wrong, 0 unreadable`. */
export function summarise(markings: readonly Pick<FileMarking, 'verdict'>[]): string {
  const verdicts = ['right', 'wrong', 'unreadable'] as const;
  return verdicts
    .map((verdict) => `${markings.filter((each) => each.verdict === verdict).length} ${verdict}`)
    .join(', ');
}

export function markingRow(marking: FileMarking): CsvRow {
  const { faults = [], game } = marking.verdict === 'unreadable' ? {} : marking;
  const [first] = faults;
  return {
    file: marking.file,
    verdict: marking.verdict,
    fault: first?.code,
    line: first?.line,
    trick: first?.trick,
    message: marking.verdict === 'unreadable' ? marking.detail : first?.message,
    faults: faults.length,
    user: game?.user,
    computer: game?.computer,
    notes: game?.notes?.join(' '),
    permalink: game?.permalink,
  };
}

/** `2.txt` before `10.txt`. */
export const byName: (a: string, b: string) => number = new Intl.Collator('en', { numeric: true })
  .compare;
