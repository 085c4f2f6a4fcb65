import { isUtf8 } from 'node:buffer';
import { openAsBlob, type PathLike, readdirSync, type Stats, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { TreeEntry } from '../archive.ts';
import { byName, isSystemFile } from '../markings.ts';

/** An entry of a folder. Its name on disk need not be UTF-8, so its path is kept as bytes. */
export interface DiskEntry {
  readonly path: Buffer;
  /** Its path from the folder that was listed, with slashes. */
  readonly name: string;
  /** `undefined` if it cannot be reached, as with a broken link. */
  readonly stats: Stats | undefined;
  readonly isLink?: boolean;
}

export function statsOf(path: PathLike): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Finds a typed path. Node replaces bytes that are not UTF-8, so such a name is searched for. */
export function diskEntryAt(typed: string): DiskEntry {
  const lookalikes = typed.includes('\uFFFD')
    ? entriesOf(diskEntryAt(dirname(typed)).path).filter(
        ({ path }) => basename(`${path}`) === basename(typed),
      )
    : [];
  const path = (lookalikes.length === 1 && lookalikes[0]?.path) || Buffer.from(typed);
  return { path, name: basename(typed), stats: statsOf(path) };
}

/** A folder's entries in order, without hidden and system files. */
export function entriesOf(folder: Buffer): DiskEntry[] {
  try {
    return readdirSync(folder, { withFileTypes: true, encoding: 'buffer' })
      .map((entry) => {
        const path = Buffer.concat([folder, Buffer.from('/'), entry.name]);
        const name = entry.name.toString(isUtf8(entry.name) ? 'utf8' : 'latin1');
        return { path, name, stats: statsOf(path), isLink: entry.isSymbolicLink() };
      })
      .filter(({ name }) => !isSystemFile(name))
      .sort((a, b) => byName(a.name, b.name));
  } catch {
    return [];
  }
}

/**
 * Every file and empty folder under a folder. A link back to an enclosing folder is not followed.
 */
export function leavesOf(folder: DiskEntry, above: readonly number[] = []): DiskEntry[] {
  const trail = [...above, folder.stats?.ino ?? 0];
  return entriesOf(folder.path).flatMap((entry) => {
    const { stats, isLink, name } = entry;
    if (!stats?.isDirectory()) return entry;
    if (isLink && trail.includes(stats.ino)) return [];
    const leaves = leavesOf(entry, trail);
    return leaves.length > 0
      ? leaves.map((leaf) => ({ ...leaf, name: `${name}/${leaf.name}` }))
      : entry;
  });
}

/** A file or a folder as part of a tree. Links inside a folder are left out, since they may lead anywhere. */
export function entryOf({ name, path, stats }: DiskEntry): TreeEntry {
  if (stats?.isFile()) return { name, size: stats.size, read: () => openAsBlob(path) };
  const isPlain = (it: DiskEntry): boolean =>
    !it.isLink && !!(it.stats?.isFile() || it.stats?.isDirectory());
  return { name, list: async () => entriesOf(path).filter(isPlain).map(entryOf) };
}
