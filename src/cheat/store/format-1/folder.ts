import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hexDigest } from '../../../shared/digest.ts';
import { formatCount } from '../../../shared/figures.ts';
import type { Database } from '../../../shared/store/database.ts';
import { StorageFailure } from '../../../shared/store/failures.ts';
import { LEVELS } from '../../levels.ts';
import { TOKEN } from '../games.ts';
import { addScores } from '../scores.ts';
import { type Archive, type OldStore, scoreReader } from './archive.ts';
import { importGames, isImported, noteImport } from './import.ts';

const GAMES_AT_ONCE = 50;
const SCORES_AT_ONCE = 5000;

/** Writes a line of progress for whoever runs the server. */
export type Logger = (line: string) => void;

/**
 * Imports all of format 1 that a data folder holds, unless that has been done.
 * `database` gives each batch a deadline of its own.
 */
export async function importFolder(
  database: () => Database,
  dataDir: string,
  report: Logger,
): Promise<void> {
  const archive = folderArchive(dataDir, report);
  const addresses = (await archive.games.keys('')).filter((name) => TOKEN.test(name));
  const tables = await Promise.all(LEVELS.map((level) => archive.scores.keys(`${level}/`)));
  const keys = [...addresses, ...tables.flat()];
  // Named by what it holds, so that a moved folder is known again and another server's is not.
  const name = `folder:${hexDigest(keys.join('\n'), 32)}`;
  if (keys.length === 0 || (await isImported(database(), name))) return;

  report(`Importing the games and scores that an earlier release kept in ${dataDir}.`);
  for (const [index, level] of LEVELS.entries()) {
    const scores = (await scoreReader(archive, level))(tables[index] ?? []);
    for (const batch of inBatches(scores, SCORES_AT_ONCE, `Scores, ${level}`, report)) {
      await addScores(database(), batch);
    }
  }
  for (const batch of inBatches(addresses, GAMES_AT_ONCE, 'Games', report)) {
    await importGames(database(), archive, await notStored(database(), batch));
  }
  await noteImport(database(), name);
  report('The import is done. The old files are as they were.');
}

/** Reports each tenth once it has been dealt with. */
function* inBatches<T>(
  items: readonly T[],
  size: number,
  label: string,
  report: Logger,
): Generator<T[]> {
  const tenthsIn = (count: number): number => Math.floor((10 * count) / items.length);
  for (let start = 0; start < items.length; start += size) {
    const end = Math.min(items.length, start + size);
    yield items.slice(start, end);
    if (tenthsIn(end) > tenthsIn(start))
      report(`${label}: ${formatCount(end)} of ${formatCount(items.length)}`);
  }
}

async function notStored(db: Database, addresses: readonly string[]): Promise<string[]> {
  const query = db.selectFrom('cheat_games').select('address').where('address', 'in', addresses);
  const stored = new Set((await query.execute()).map((row) => row.address));
  return addresses.filter((address) => !stored.has(address));
}

function folderArchive(dataDir: string, report: Logger): Archive {
  // Windows allows no colon in a name, so there it was escaped.
  const site = process.platform === 'win32' ? 'site%3A' : 'site:';
  const open = (name: string): OldStore =>
    folderStore(join(dataDir, 'entries', 'local', `${site}cheat-${name}-dev`));
  return {
    games: open('games'),
    scores: open('scores'),
    onDamaged: (key) => report(`Skipped the damaged record ${JSON.stringify(key)}.`),
  };
}

/** A key is a file's path. A listing goes no deeper than its prefix's folder. */
function folderStore(root: string): OldStore {
  return {
    read: (key) => readFile(join(root, key), 'utf8').catch(nothingIfAbsent),
    async keys(prefix) {
      const folder = prefix.slice(0, prefix.lastIndexOf('/') + 1);
      const names = (await readdir(join(root, folder)).catch(nothingIfAbsent)) ?? [];
      // A name with a dot in front is a write that never finished, or the system's own.
      const keys = names.filter((name) => !name.startsWith('.')).map((name) => folder + name);
      return keys.filter((key) => key.startsWith(prefix)).sort();
    },
  };
}

/** Any other error, such as a lack of rights, stops the import: the record may well be sound. */
function nothingIfAbsent(error: NodeJS.ErrnoException): null {
  if (['ENOENT', 'ENOTDIR', 'EISDIR'].includes(error.code ?? '')) return null;
  throw new StorageFailure(`${error.code} in the old files`, { cause: error });
}
