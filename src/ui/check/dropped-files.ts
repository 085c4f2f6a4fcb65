import { TRANSCRIPT_LIMIT } from '../../colours/check.ts';

export interface Submission {
  readonly name: string;
  /** `undefined` if the browser could not read it. */
  readonly bytes: Uint8Array | undefined;
}

/** A huge file is read only far enough to know that it is too large. */
export async function submissionOf(file: File, name = file.name): Promise<Submission> {
  const buffer = await file
    .slice(0, TRANSCRIPT_LIMIT + 1)
    .arrayBuffer()
    .catch(() => undefined);
  return { name, bytes: buffer && new Uint8Array(buffer) };
}

/** What was dropped, folders too: a class's work often comes as a folder for each student. */
export async function droppedFiles({ items }: DataTransfer): Promise<Submission[]> {
  const found = Array.from(items, (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesIn(entry);
    return Promise.all(file ? [submissionOf(file)] : []);
  });
  return (await Promise.all(found)).flat();
}

async function filesIn(entry: FileSystemEntry): Promise<Submission[]> {
  const name = entry.fullPath.slice(1);
  if (entry.name.startsWith('.') || entry.name === '__MACOSX') return [];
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
      if (batch.length === 0) return found;
      found.push(...(await Promise.all(batch.map(filesIn))).flat());
    }
  } catch {
    return [{ name, bytes: undefined }];
  }
}
