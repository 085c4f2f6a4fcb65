import type { Level } from '../cheat/levels.ts';
import { formatScoreKey, parseScoreKey, type StoredScore } from './records.ts';
import { type Shelf, type Shelves, StorageFailure } from './shelf.ts';

const claimKey = (address: string): string => `${address}/score`;
const hiddenKey = ({ level, address }: StoredScore): string => `${level}/hidden.${address}`;

/**
 * A game earns one score: the first to claim it. Every later attempt files that same row again,
 * which finishes a save that was cut off between its two writes.
 */
export async function saveScore(
  { games, scores }: Shelves,
  offered: StoredScore,
): Promise<{ score: StoredScore; isNew: boolean }> {
  const isNew = await games.writeOnce(claimKey(offered.address), formatScoreKey(offered));
  const score = isNew ? offered : await loadScore(games, offered.address);
  if (!score) throw new StorageFailure('A score that is being saved cannot be read yet.');
  await scores.write(formatScoreKey(score), '1');
  return { score, isNew };
}

export async function loadScore(games: Shelf, address: string): Promise<StoredScore | undefined> {
  return parseScoreKey((await games.read(claimKey(address))) ?? '');
}

/** A level's scores, from one listing and no reads. */
export async function listScores(scores: Shelf, level: Level): Promise<StoredScore[]> {
  const keys = new Set(await scores.keys(`${level}/`));
  return [...keys]
    .sort()
    .flatMap((key) => parseScoreKey(key) ?? [])
    .filter((score) => !keys.has(hiddenKey(score)));
}

/** Hiding adds a marker and deletes nothing, so saving the score again cannot bring it back. */
export function setHidden(scores: Shelf, score: StoredScore, hidden: boolean): Promise<void> {
  return hidden ? scores.write(hiddenKey(score), '1') : scores.remove(hiddenKey(score));
}
