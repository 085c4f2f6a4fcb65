import { existsSync, renameSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { StorageFlags } from '../../cheat/cli/storage.ts';
import { BadInput } from '../../shared/bad-input.ts';
import { writeBackup } from '../../shared/store/sqlite.ts';
import { postgresHost } from '../storage/hosted.ts';
import { withStore } from './storage.ts';

export async function backUp(file: string, flags: StorageFlags): Promise<void> {
  if (postgresHost())
    throw new BadInput(
      'DATABASE_URL is set, so the games are in Postgres. Back that up with pg_dump, or unset it to back up a data folder.',
    );
  if (existsSync(file)) throw new BadInput(`${file} exists already. Name a new file.`);
  if (!existsSync(dirname(file)))
    throw new BadInput(`There is no folder ${dirname(file)}. Make it first.`);

  // A copy that was cut off must not pass for a backup.
  const partial = resolve(`${file}.${process.pid}.partial`);
  try {
    await withStore(flags, 'read', ({ db }) => writeBackup(db, partial));
    renameSync(partial, file);
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall ? new BadInput(`Cannot write ${file} (${code}). Choose another folder.`) : error;
  } finally {
    if (existsSync(partial)) rmSync(partial);
  }
  console.log(`Saved every game, score and class to ${file}.`);
}
