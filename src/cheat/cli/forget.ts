import { purgeCache } from '@netlify/functions';
import {
  chosenStorage,
  replayAddressIn,
  STORAGE_OPTIONS,
  siteAccess,
  useStore,
} from '../../app/cli/storage.ts';
import { BadInput, unlessBad } from '../../shared/bad-input.ts';
import { readArguments } from '../../shared/cli/arguments.ts';
import { parseCode } from '../../shared/codes.ts';
import type { Store } from '../../shared/store/storage.ts';
import { listOf, quote } from '../../shared/words.ts';
import { addressOf, loadGameRecord } from '../store/games.ts';
import { loadTable, saveTable, type TableLookup } from '../store/tables.ts';
import { withoutNames } from '../tables/presence.ts';
import { isPersons, type SharedTable } from '../tables/table.ts';

export async function run(args: readonly string[]): Promise<void> {
  const { words, values } = readArguments(args, STORAGE_OPTIONS);
  const lookup = lookupOf(words);
  await useStore(await chosenStorage(values), async (store) => {
    const table = await forget(store, lookup);
    console.log(report(table).join('\n'));
    if (values.site) await clearCdn(values.site, addressOf(table.seed));
  });
}

function lookupOf([link = '', ...rest]: readonly string[]): TableLookup {
  const address = replayAddressIn(link);
  const code = unlessBad(() => parseCode(link, 'table'));
  if (address && rest.length === 0) return ['address', address];
  if (code && rest.length === 0) return ['code', code];
  throw new BadInput('Give one game’s replay link or invite, as in "same-deal forget LINK".');
}

/** Gives the table as it was. */
async function forget(store: Store, lookup: TableLookup): Promise<SharedTable> {
  const stored = await loadTable(store, lookup);
  if (!stored) {
    throw new BadInput(
      (await loadGameRecord(store.db, lookup[1]))
        ? 'That is a solo game, whose only name is on its score. Use "same-deal hide-score".'
        : `There is no game with friends at ${lookup[1]} in this storage. Check the link.`,
    );
  }
  const saved = await saveTable(store.db, withoutNames(stored.open()), stored);
  return saved ? stored.open() : forget(store, lookup);
}

function report({ code, chairs, round, rematch }: SharedTable): string[] {
  const names = chairs.filter(isPersons).map(({ name }) => quote(name));
  return [
    names.length > 0
      ? `Replaced ${listOf(names, 'and')} at table ${code}.`
      : `Table ${code} has no names.`,
    round > 1 && 'It was a rematch. The games before it have their own names, and their own links.',
    rematch && `Its rematch has its own names. For those, run "same-deal forget ${rematch}".`,
  ].filter((line) => typeof line === 'string');
}

/** Netlify would otherwise show the old replay until the next deploy. */
async function clearCdn(site: string, address: string): Promise<void> {
  await purgeCache({ ...siteAccess(site), tags: [address] }).catch(() => {
    throw new BadInput(
      'Netlify did not clear its cached replay, which still has the names. Run this again, or deploy.',
    );
  });
}
