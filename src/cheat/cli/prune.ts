import { parseWhole } from '../../shared/text.ts';
import { plural } from '../../shared/words.ts';
import { prune } from '../store/prune.ts';
import { type StorageAccess, type StorageFlags, scrubFiles } from './storage.ts';

const DAY_MS = 86_400_000;

interface PruneFlags extends StorageFlags {
  readonly days: string;
  readonly dryRun?: boolean;
}

export async function pruneGames(flags: PruneFlags, access: StorageAccess): Promise<void> {
  const days = parseWhole(flags.days, 0, 36_500);
  const pruning = { before: Date.now() - days * DAY_MS, isDryRun: flags.dryRun ?? false };
  await access.withStore(flags, pruning.isDryRun ? 'read' : 'write', async (store) => {
    const { db } = store;
    const games = plural(await prune(db, 'cheat_games', pruning), 'unfinished game');
    const tables = plural(await prune(db, 'cheat_tables', pruning), 'unfinished table');
    const verb = pruning.isDryRun ? 'Would delete' : 'Deleted';
    console.log(`${verb} ${games} and ${tables}, untouched for ${plural(days, 'day')}.`);
    if (!pruning.isDryRun) await scrubFiles(store);
  });
}
