import { BadInput, tryParse } from '../../shared/bad-input.ts';
import { parseCode } from '../../shared/codes.ts';
import type { Store } from '../../shared/store/storage.ts';
import { listOf, quote } from '../../shared/words.ts';
import { addressOf, loadGameRecord } from '../store/games.ts';
import { loadTable, saveTable, type TableLookup } from '../store/tables.ts';
import { withoutNames } from '../tables/presence.ts';
import { isPersons, type SharedTable } from '../tables/table.ts';
import { findReplayAddress, type StorageAccess, type StorageFlags } from './storage.ts';

export async function forget(
  link: string,
  flags: StorageFlags,
  access: StorageAccess,
): Promise<void> {
  const lookup = parseLookup(link);
  await access.withStore(flags, async (store) => {
    const table = await removeNames(store, lookup);
    printReport(table);
    if (!flags.site) return;
    // Netlify would otherwise serve the old replay until the next deploy.
    await access.purgeCdn(flags.site, addressOf(table.seed)).catch(() => {
      throw new BadInput(
        'Netlify did not clear its cached replay, which still has the names. Run this again, or deploy.',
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

/** Returns the table as it was, with its names. Starts again if a player's move is saved first. */
async function removeNames(store: Store, lookup: TableLookup): Promise<SharedTable> {
  const stored = await loadTable(store, lookup);
  if (!stored) {
    throw new BadInput(
      (await loadGameRecord(store.db, lookup[1]))
        ? 'That is a solo game, whose only name is on its score. Use "same-deal hide-score".'
        : `There is no game with friends at ${lookup[1]} in this storage. Check the link.`,
    );
  }
  const saved = await saveTable(store.db, withoutNames(stored.open()), stored);
  return saved ? stored.open() : removeNames(store, lookup);
}

function printReport({ code, chairs, round, rematch }: SharedTable): void {
  const names = chairs.filter(isPersons).map(({ name }) => quote(name));
  if (names.length > 0) console.log(`Replaced ${listOf(names, 'and')} at table ${code}.`);
  else console.log(`Table ${code} has no names.`);
  if (round > 1)
    console.log('It was a rematch. The games before it have their own names, and their own links.');
  if (rematch)
    console.log(`Its rematch has its own names. For those, run "same-deal forget ${rematch}".`);
}
