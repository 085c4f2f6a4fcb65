import { BadInput } from '../../shared/bad-input.ts';
import { quote } from '../../shared/words.ts';
import { importGames } from '../store/format-1/import.ts';
import { completeScores } from '../store/format-1/on-demand.ts';
import { loadScore } from '../store/leaderboard.ts';
import { setHidden } from '../store/scores.ts';
import { findReplayAddress, type StorageAccess, type StorageFlags } from './storage.ts';

interface HideScoreFlags extends StorageFlags {
  readonly undo?: boolean;
}

export async function hideScore(
  link: string,
  flags: HideScoreFlags,
  access: StorageAccess,
): Promise<void> {
  const address = findReplayAddress(link);
  if (!address) throw new BadInput(`${quote(link)} is not a replay link. Copy it from the score.`);
  await access.withStore(flags, 'write', async (store) => {
    await completeScores(store);
    if (store.old) await importGames(store.db, store.old.archive, [address]);
    const score = await loadScore(store.db, address);
    if (!score)
      throw new BadInput(`The game ${address} has no score in this storage. Check the link.`);
    await setHidden(store.db, { ...score, hidden: !flags.undo });
    const verb = flags.undo ? 'Restored' : 'Hid';
    console.log(`${verb} the ${score.level} score of ${quote(score.name)}.`);
  });
}
