import { TRANSCRIPT_LIMIT } from '../../colours/marking/check.ts';
import { EMPTY_FOLDER, isClutter, withoutTrappings } from '../../colours/marking/markings.ts';

/** A file's bytes, or why there are none. */
export type Submission = { readonly name: string } & (
  | { readonly bytes: Uint8Array }
  | { readonly bytes?: undefined; readonly detail: string }
);

const UNREAD = 'The browser could not read it.';

/** A huge file is read only far enough to know that it is too large. */
export async function submissionOf(file: File, name = file.name): Promise<Submission> {
  const buffer = await file
    .slice(0, TRANSCRIPT_LIMIT + 1)
    .arrayBuffer()
    .catch(() => undefined);
  return buffer ? { name, bytes: new Uint8Array(buffer) } : { name, detail: UNREAD };
}

/** What was dropped, folders too: a class's work often comes as a folder for each student. */
export async function droppedFiles({ items }: DataTransfer): Promise<Submission[]> {
  const found = Array.from(items, (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesIn(entry).then(withoutTrappings);
    return Promise.all(file ? [submissionOf(file)] : []);
  });
  return (await Promise.all(found)).flat();
}

async function filesIn(entry: FileSystemEntry): Promise<Submission[]> {
  const name = entry.fullPath.slice(1);
  if (isClutter(entry.name)) return [];
  try {
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      return [await submissionOf(file, name)];
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const found: Submission[] = [];
    // A reader gives a folder's entries a batch at a time, and then an empty one.
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
        reader.readEntries(resolve, reject),
      );
      if (batch.length === 0) return found.length > 0 ? found : [{ name, detail: EMPTY_FOLDER }];
      found.push(...(await Promise.all(batch.map(filesIn))).flat());
    }
  } catch {
    return [{ name, detail: UNREAD }];
  }
}

/** Adds files to those that are there. The same file again is left out, and another of its name is numbered. */
export function withFiles(
  there: readonly Submission[],
  added: readonly Submission[],
): Submission[] {
  const all = new Map(there.map((file) => [file.name, file]));
  for (const file of added) {
    const isOther = (kept: Submission | undefined): boolean =>
      !!kept && `${kept.bytes}` !== `${file.bytes}`;
    // Two students' files may be alike, so those that arrive together are all kept.
    const isTaken = (name: string): boolean =>
      isOther(all.get(name)) || (all.has(name) && !there.some((kept) => kept === all.get(name)));
    let name = file.name;
    for (let copy = 2; isTaken(name); copy++) name = `${file.name} (${copy})`;
    all.set(name, { ...file, name });
  }
  return [...all.values()];
}
