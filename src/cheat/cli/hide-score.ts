import {
  chosenStorage,
  replayAddressIn,
  STORAGE_OPTIONS,
  useStore,
} from '../../app/cli/storage.ts';
import { BadInput } from '../../shared/bad-input.ts';
import { readArguments } from '../../shared/cli/arguments.ts';
import { completeScores, type Store } from '../../shared/store/storage.ts';
import { quote } from '../../shared/words.ts';
import { importGames } from '../store/format-1/import.ts';
import { loadScore } from '../store/leaderboard.ts';
import { setHidden } from '../store/scores.ts';

export async function run(args: readonly string[]): Promise<void> {
  const { words, values, flags } = readArguments(args, STORAGE_OPTIONS, ['undo']);
  const address = replayAddressIn(words.join(' '));
  if (!address || words.length > 1)
    throw new BadInput('Give one score’s replay link, as in "same-deal hide-score LINK".');
  const storage = await chosenStorage(values);
  await useStore(storage, (store) => mark(store, address, flags.has('undo') ? 'Restored' : 'Hid'));
}

async function mark(store: Store, address: string, deed: 'Hid' | 'Restored'): Promise<void> {
  await completeScores(store);
  if (store.old) await importGames(store.db, store.old.archive, [address]);
  const score = await loadScore(store.db, address);
  if (!score)
    throw new BadInput(`The game ${address} has no score in this storage. Check the link.`);
  await setHidden(store.db, { ...score, hidden: deed === 'Hid' });
  console.log(`${deed} the ${score.level} score of ${quote(score.name)}.`);
}
