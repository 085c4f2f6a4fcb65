import { BadInput, tryParse } from '../../shared/bad-input.ts';
import { parseCode } from '../../shared/codes.ts';
import type { Store } from '../../shared/store/storage.ts';
import { listOf, quote } from '../../shared/words.ts';
import { addressOf, loadGameRecord } from '../store/games.ts';
import { loadFirstTable, loadRematch } from '../store/rematches.ts';
import {
  loadTable,
  type StoredTable,
  saveTable,
  sweepTables,
  type TableLookup,
} from '../store/tables.ts';
import { withoutNames } from '../tables/presence.ts';
import { isPersons, type SharedTable } from '../tables/table.ts';
import { findReplayAddress, type StorageAccess, type StorageFlags, scrubFiles } from './storage.ts';

export async function forget(
  link: string,
  flags: StorageFlags,
  access: StorageAccess,
): Promise<void> {
  const lookup = parseLookup(link);
  await access.withStore(flags, 'write', async (store) => {
    const addresses: string[] = [];
    let next: StoredTable | undefined = await loadFirstTable(store, await findTable(store, lookup));
    while (next) {
      const table = await removeNames(store, next);
      printReport(table);
      addresses.push(addressOf(table.seed));
      next = await loadRematch(store, table);
    }
    // A rematch that expired undealt cannot be loaded, but has the names until it is swept.
    await sweepTables(store);
    await scrubFiles(store);
    if (!flags.site) return;
    // Netlify would otherwise serve the old replays until the next deploy.
    await access.purgeCdn(flags.site, addresses).catch(() => {
      throw new BadInput(
        'Netlify did not clear its cached replays, which still have the names. Run this again, or deploy.',
      );
    });
  });
}

function parseLookup(link: string): TableLookup {
  const address = findReplayAddress(link);
  if (address) return ['address', address];
  const code = tryParse(() => parseCode(link, 'table'));
  if (code) return ['code', code];
  throw new BadInput(`${quote(link)} is not a replay link or an invite. Copy one from the game.`);
}

async function findTable(store: Store, lookup: TableLookup): Promise<StoredTable> {
  const stored = await loadTable(store, lookup);
  if (stored) return stored;
  throw new BadInput(
    (await loadGameRecord(store.db, lookup[1]))
      ? 'That is a solo game, whose only name is on its score. Use "same-deal hide-score".'
      : `There is no game with friends at ${lookup[1]} in this storage. Check the link.`,
  );
}

/** Returns the table as it was, with its names. Starts again if a player's move is saved first. */
async function removeNames(store: Store, stored: StoredTable): Promise<SharedTable> {
  const table = stored.open();
  if (!(await saveTable(store.db, withoutNames(table), stored)))
    return removeNames(store, await findTable(store, ['code', table.code]));
  return table;
}

function printReport({ code, chairs }: SharedTable): void {
  const names = chairs.filter(isPersons).map(({ name }) => quote(name));
  if (names.length > 0) console.log(`Replaced ${listOf(names, 'and')} at table ${code}.`);
  else console.log(`Table ${code} has no names.`);
}
