import { chosenStorage, STORAGE_OPTIONS, useStore } from '../../app/cli/storage.ts';
import { prune } from '../../app/storage/prune.ts';
import { BadInput } from '../../shared/bad-input.ts';
import { readArguments } from '../../shared/cli/arguments.ts';
import { parseWhole } from '../../shared/text.ts';
import { plural } from '../../shared/words.ts';

const DAY_MS = 86_400_000;

export async function run(args: readonly string[]): Promise<void> {
  const { words, values, flags } = readArguments(args, ['days', ...STORAGE_OPTIONS], ['dry-run']);
  if (!values.days || words.length > 0)
    throw new BadInput('Say how long untouched, as in "same-deal prune --days 90".');
  const days = parseWhole(values.days, 0, 36_500);
  const pruning = { before: Date.now() - days * DAY_MS, isDryRun: flags.has('dry-run') };
  await useStore(await chosenStorage(values), async ({ db }) => {
    const games = plural(await prune(db, 'cheat_games', pruning), 'unfinished game');
    const tables = plural(await prune(db, 'cheat_tables', pruning), 'unfinished table');
    const deed = pruning.isDryRun ? 'Would delete' : 'Deleted';
    console.log(`${deed} ${games} and ${tables}, untouched for ${plural(days, 'day')}.`);
  });
}
