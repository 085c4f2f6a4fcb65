import {
  BlobReader,
  BlobWriter,
  type FileEntry,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { BadInput } from '../shared/bad-input.ts';
import { formatCount } from '../shared/figures.ts';
import { quote } from '../shared/words.ts';
import { UNPACKED_LIMITS } from './limits.ts';
import { byName, isSystemFile, isZip } from './markings.ts';

// Treats folders and zips as one kind of tree, which is unpacked into memory and never onto disk.

/** A file or a folder, on a disk or in a zip. Nothing is read until it is asked for. */
export type TreeEntry = { readonly name: string } & (
  | { readonly size: number; read(): Promise<Blob> }
  | { list(): Promise<TreeEntry[]> }
);

export interface UnpackedFile {
  /** Its path, with slashes. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A zip lists hidden files too, such as those of `.git`, which are not unpacked. */
const MOST_LISTED = 4 * UNPACKED_LIMITS.files;
/** The folders of a Python environment, which students often zip with their work. */
const ENVIRONMENT = /^(venv|site-packages)$/;

export const canOpen = (entry: TreeEntry): boolean => 'list' in entry || isZip(entry.name);

export async function entriesIn(entry: TreeEntry, mostListed = MOST_LISTED): Promise<TreeEntry[]> {
  if ('list' in entry) return entry.list();
  const refuse = (error: Error): never => {
    if (error instanceof BadInput) throw error;
    throw new BadInput(
      `${quote(entry.name)} cannot be unpacked (${error.message}). Ask for it again.`,
    );
  };
  const files: ZipMember[] = [];
  try {
    const zip = new ZipReader(new BlobReader(await entry.read()), {
      checkCrc32: true,
      useWebWorkers: false,
    });
    let listed = 0;
    for await (const file of zip.getEntriesGenerator()) {
      if (++listed > mostListed)
        throw new BadInput(`${quote(entry.name)} lists over ${formatCount(mostListed)} files.`);
      // Windows PowerShell writes backslashes.
      const path = file.filename
        .normalize()
        .split(/[/\\]/)
        .filter((name) => name && name !== '.');
      const isFolder = file.directory || file.filename.endsWith('\\');
      if (!file.symlink && !path.some(isSystemFile))
        files.push({ path, file: isFolder ? undefined : file });
    }
  } catch (error) {
    refuse(error as Error);
  }
  return treeOf(files, refuse);
}

interface ZipMember {
  readonly path: readonly string[];
  readonly file: FileEntry | undefined;
}

function treeOf(files: readonly ZipMember[], refuse: (error: Error) => never): TreeEntry[] {
  const folders = new Map<string, ZipMember[]>();
  const entries: TreeEntry[] = [];
  for (const { path: whole, file } of files) {
    const [name, ...path] = whole;
    if (!name) continue;
    if (file && path.length === 0) {
      const read = (): Promise<Blob> => file.getData(new BlobWriter()).catch(refuse);
      entries.push({ name, size: file.uncompressedSize, read });
    } else if (!folders.get(name)?.push({ path, file })) folders.set(name, [{ path, file }]);
  }
  for (const [name, inside] of folders)
    entries.push({ name, list: async () => treeOf(inside, refuse) });
  return entries.sort((a, b) => byName(a.name, b.name));
}

/**
 * Reads every file under these entries, unpacking zips, and refuses a tree that is over the limits.
 * If `skip` is given, a refused zip is reported to it and left out.
 */
export async function unpack(
  top: readonly TreeEntry[],
  skip?: (path: string, error: unknown) => void,
): Promise<UnpackedFile[]> {
  const found: { name: string; read(): Promise<Blob> }[] = [];
  const used = { bytes: 0, files: 0 };

  async function walk(
    entries: readonly TreeEntry[],
    above: readonly string[],
    zips: number,
  ): Promise<void> {
    for (const entry of entries.filter(({ name }) => !ENVIRONMENT.test(name))) {
      const path = [...above, entry.name];
      used.bytes += 'size' in entry ? entry.size : 0;
      used.files++;
      enforceLimits({ ...used, zips, depth: path.length });
      if ('list' in entry) await walk(await entry.list(), path, zips);
      else if (isZip(entry.name)) await walkZip(entry, placeOfZip(path, entries), zips + 1);
      else found.push({ name: path.join('/'), read: entry.read });
    }
  }

  async function walkZip(zip: TreeEntry, place: readonly string[], zips: number): Promise<void> {
    const before = [used.bytes, used.files, found.length] as const;
    try {
      await walk(await contentsOf(zip), place, zips);
    } catch (error) {
      if (!skip) throw error;
      [used.bytes, used.files, found.length] = before;
      skip(place.join('/') || zip.name, error);
    }
  }

  await walk(top, [], 0);
  const files: UnpackedFile[] = [];
  for (const { name, read } of found)
    files.push({ name, bytes: new Uint8Array(await (await read()).arrayBuffer()) });
  return files;
}

function enforceLimits(used: Readonly<Record<keyof typeof UNPACKED_LIMITS, number>>): void {
  const { bytes, files, zips, depth } = UNPACKED_LIMITS;
  if (used.bytes > bytes) throw new BadInput(`It unpacks to over ${bytes / 2 ** 20} MiB.`);
  if (used.files > files) throw new BadInput(`It has over ${formatCount(files)} files.`);
  if (used.zips > zips) throw new BadInput(`It has zips inside zips, over ${zips} deep.`);
  if (used.depth > depth) throw new BadInput(`It has folders over ${depth} deep.`);
}

/** A lone zip is unpacked in place. One among other files becomes a folder, so no names clash. */
const placeOfZip = (path: string[], siblings: readonly TreeEntry[]): string[] =>
  siblings.length > 1 ? path : path.slice(0, -1);

/** A zip's entries. Zipping a folder puts that folder alone at the top, so it is skipped. */
async function contentsOf(zip: TreeEntry): Promise<TreeEntry[]> {
  const entries = await entriesIn(zip);
  const [only] = entries;
  return only && entries.length === 1 && 'list' in only ? only.list() : entries;
}
