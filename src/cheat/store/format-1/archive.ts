import type { CheatGame } from '../../game.ts';
import { HUMAN, type Level } from '../../levels.ts';
import type { StoredScore } from '../scores.ts';
import { gameAt, hiddenPrefix, parseScoreKey, parseStep } from './records.ts';

/** One of format 1's two stores. It can only be read, so an import cannot harm it. */
export interface OldStore {
  read(key: string): Promise<string | null>;
  /** The keys that start with a prefix. It may stop early once it has found more than `enough`. */
  keys(prefix: string, enough?: number): Promise<string[]>;
}

/** Format 1's data, in a folder or in Netlify Blobs. */
export interface Archive {
  readonly games: OldStore;
  readonly scores: OldStore;
  /** Called with the key of each damaged record, which the import then skips. */
  onDamaged(key: string): void;
}

export interface OldGame {
  readonly game: CheatGame | undefined;
  readonly score: StoredScore | undefined;
}

/** What is kept under an address: the game at its last good step, and the score that it claimed. */
export async function readGame(archive: Archive, address: string): Promise<OldGame> {
  // Find the latest step by listing the keys, because the bookmark may be behind or damaged.
  const names = (await archive.games.keys(`${address}/`)).map((key) => key.split('/')[1] ?? '');
  const steps = names.filter((name) => /^\d+$/.test(name)).map(Number);
  const game = await lastGoodStep(archive, address, steps);
  return {
    game: game && { ...game, calls: await readCalls(archive, address, game) },
    score: names.includes('score') ? await readClaim(archive, address) : undefined,
  };
}

async function lastGoodStep(
  archive: Archive,
  address: string,
  steps: readonly number[],
): Promise<CheatGame | undefined> {
  for (const step of steps.toSorted((a, b) => b - a)) {
    const record = parseStep(await archive.games.read(`${address}/${step}`));
    const game = record?.step === step && gameAt(record);
    if (game) return game;
    archive.onDamaged(`${address}/${step}`);
  }
  return undefined;
}

/**
 * The steps at which the human called. The turns show these, except where another seat called more
 * quickly. Only there is the step's own record read.
 */
async function readCalls(archive: Archive, address: string, game: CheatGame): Promise<number[]> {
  const called = await Promise.all(
    game.state.turns.slice(0, game.step).map(async ({ seat, call }, step) => {
      if (!call || seat === HUMAN) return false;
      if (call.caller === HUMAN) return true;
      return parseStep(await archive.games.read(`${address}/${step + 1}`))?.move === 'call';
    }),
  );
  return [...called.keys()].filter((step) => called[step]);
}

/** A save that was cut off left its score here and not yet in the leaderboard. */
async function readClaim(archive: Archive, address: string): Promise<StoredScore | undefined> {
  const score = parseScoreKey((await archive.games.read(`${address}/score`)) ?? '');
  if (score?.address === address) {
    const marker = await archive.scores.read(hiddenPrefix(score.level) + address);
    return { ...score, hidden: marker !== null };
  }
  archive.onDamaged(`${address}/score`);
  return undefined;
}

/** Gives a reader for the keys of one level's leaderboard, which knows the scores that are hidden. */
export async function scoreReader(
  archive: Archive,
  level: Level,
): Promise<(keys: readonly string[]) => StoredScore[]> {
  const prefix = hiddenPrefix(level);
  const markers = new Set(await archive.scores.keys(prefix));
  return (keys) =>
    keys
      .filter((key) => !key.startsWith(prefix))
      .flatMap((key) => {
        const score = parseScoreKey(key);
        if (!score) archive.onDamaged(key);
        return score ? { ...score, hidden: markers.has(prefix + score.address) } : [];
      });
}
