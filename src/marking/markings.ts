import { BadInput } from '../shared/bad-input.ts';
import type { CsvRow } from '../shared/csv.ts';
import { tally } from '../shared/lists.ts';
import { check, describeOverrides, type GivenMatchUp, type Marking } from './check.ts';
import { EXAMPLE_LINES } from './doubts.ts';

// Marks many files, for both the Check page and the command.

/** One file's result. A file that cannot be read does not stop the others. */
export type FileMarking = { readonly file: string } & (
  | (Marking & {
      /** It is set if the text contradicts a pick or the scoring that the caller gave. */
      readonly warning?: string;
    })
  | { readonly verdict: 'unreadable'; readonly detail: string }
);

export const EMPTY_FOLDER = 'This folder has no files to mark.';

export const TOO_LARGE = 'It is over 256 KiB. Send the output of one game.';

/** A file's text, or why there is none. */
export type FileText = { readonly name: string } & (
  | { readonly text: string }
  | { readonly text?: undefined; readonly detail: string }
);

export function markFile(read: FileText, given: GivenMatchUp, origin: string): FileMarking {
  const { name: file } = read;
  if (read.text === undefined) return { file, verdict: 'unreadable', detail: read.detail };
  try {
    const marking = check(read.text, given, origin);
    const warning = marking.game && describeOverrides(given, marking.game).join(' ');
    return { file, ...marking, ...(warning && { warning }) };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return { file, verdict: 'unreadable', detail: error.message };
  }
}

const RESULTS = ['right', 'wrong', 'could not tell', 'unreadable'] as const;

export function resultOf(marking: FileMarking): (typeof RESULTS)[number] {
  return marking.verdict === 'unsure' ? 'could not tell' : marking.verdict;
}

/** A line that would have been understood where the first fault is. */
export function wordingFor({ faults }: Marking): string {
  return EXAMPLE_LINES[faults[0]?.code ?? 'trick'].replace(/\.$/, '');
}

/** Why a file is not right, with any warning. It is empty for a right file with none. */
export function reasonOf(marking: FileMarking): string {
  if (marking.verdict === 'unreadable') return marking.detail;
  const line = marking.faults[0]?.line;
  return `${line ? `Line ${line}: ` : ''}${messageOf(marking)}`;
}

function messageOf(marking: Marking & { readonly warning?: string }): string {
  const shown = marking.sure ? marking.faults.slice(0, 1) : marking.faults;
  return [...shown.map(({ message }) => message), marking.warning].filter(Boolean).join(' ');
}

/** Gives `3 right, 1 wrong, 0 unreadable`, adding "could not tell" only if there are any. */
export function summarise(markings: readonly FileMarking[]): string {
  const counts = tally(markings.map(resultOf));
  return RESULTS.filter((result) => result !== 'could not tell' || counts.has(result))
    .map((result) => `${counts.get(result) ?? 0} ${result}`)
    .join(', ');
}

export function markingRow(marking: FileMarking): CsvRow {
  const { faults = [], game, sure } = marking.verdict === 'unreadable' ? {} : marking;
  const [first] = faults;
  return {
    file: marking.file,
    verdict: marking.verdict,
    fault: first?.code,
    line: first?.line,
    trick: first?.trick,
    message: marking.verdict === 'unreadable' ? marking.detail : messageOf(marking),
    faults: faults.length,
    user: game?.user,
    computer: game?.computer,
    notes: game?.notes?.join(' '),
    permalink: game?.permalink,
    sure,
  };
}

/** Sorts `2.txt` before `10.txt`. */
export const byName: (a: string, b: string) => number = new Intl.Collator('en', { numeric: true })
  .compare;

/** Whether a file is hidden, or was added by an operating system or an archiver. */
export function isSystemFile(name: string): boolean {
  return /^(\.|(__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)$)/i.test(name);
}

/** Leaves out a saved page's styles, icons and fonts, unless their folder holds nothing else. */
export function withoutAssets<File extends { readonly name: string }>(
  files: readonly File[],
): File[] {
  const isAsset = ({ name }: File): boolean => /\.(css|ico|svg|woff2?|ttf)$/i.test(name);
  const folderOf = ({ name }: File): string => name.replace(/[^/\\]*$/, '');
  const parentOf = (file: File): string =>
    folderOf(file).replace(
      /\b(css|styles?|assets|img|images|fonts|cards|[^/\\]*_files)[/\\]$/i,
      '',
    );
  const kept = files.filter((file) => !isAsset(file)).map(folderOf);
  return files.filter(
    (file) => !isAsset(file) || !kept.some((folder) => folder.startsWith(parentOf(file))),
  );
}

export const isZip = (name: string): boolean => /\.zip$/i.test(name);
