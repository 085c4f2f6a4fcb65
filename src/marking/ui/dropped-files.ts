import { TRANSCRIPT_LIMIT } from '../limits.ts';
import { EMPTY_FOLDER, type FileText, isSystemFile, isZip, withoutAssets } from '../markings.ts';

const UNREAD = 'The browser could not read it.';
const NO_DECODER = 'The part of this page that reads files did not load. Reload it, and try again.';

/** Loads the code that decodes files and zips, which pasted text does not need. */
export function loadDecoder(): Promise<typeof import('../file-text.ts') | undefined> {
  return import('../file-text.ts').catch(() => undefined);
}

/** A file's text, or for a zip its files'. A huge file is read only far enough to know that it is too large. */
export async function readFile(file: File, name = file.name): Promise<FileText[]> {
  const buffer = await file
    .slice(0, TRANSCRIPT_LIMIT + 1)
    .arrayBuffer()
    .catch(() => undefined);
  if (!buffer) return [{ name, detail: UNREAD }];
  const decoder = await loadDecoder();
  if (!decoder) return [{ name, detail: NO_DECODER }];
  return isZip(name)
    ? decoder.textsInZip(name, file)
    : [decoder.fileText(name, new Uint8Array(buffer))];
}

/** Reads dropped files and folders. A class's work often comes as a folder for each student. */
export async function readDroppedFiles({ items }: DataTransfer): Promise<FileText[]> {
  const found = Array.from(items, (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesIn(entry).then(withoutAssets);
    return file ? readFile(file) : [];
  });
  return (await Promise.all(found)).flat();
}

async function filesIn(entry: FileSystemEntry): Promise<FileText[]> {
  const name = entry.fullPath.slice(1);
  if (isSystemFile(entry.name)) return [];
  try {
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      return await readFile(file, name);
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const found: FileText[] = [];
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

/**
 * Adds files to a list. An identical file is not added again, and a clashing name gets a number.
 */
export function withFiles(there: readonly FileText[], added: readonly FileText[]): FileText[] {
  const all = new Map(there.map((file) => [file.name, file]));
  for (const file of added) {
    const isOther = (kept: FileText | undefined): boolean => !!kept && kept.text !== file.text;
    // Two students' files may be alike, so those that arrive together are all kept.
    const isTaken = (name: string): boolean =>
      isOther(all.get(name)) || (all.has(name) && !there.some((kept) => kept === all.get(name)));
    let name = file.name;
    for (let copy = 2; isTaken(name); copy++) name = `${file.name} (${copy})`;
    all.set(name, { ...file, name });
  }
  return [...all.values()];
}
