import { readStored, writeStored } from '../../../shared/ui/storage.ts';
import type { ScoreRow } from '../../schemas.ts';
import { CACHED_SCORES_SECONDS } from '../../score.ts';
import { fetchScore } from './use-saved-score.ts';

export const PAGE_SIZE = 20;

interface OwnScore {
  readonly permalink: string;
  readonly savedAt: number;
}

const KEY = 'cheat-score';

export function saveOwnScore({ permalink }: ScoreRow): void {
  writeStored(KEY, { permalink, savedAt: Date.now() } satisfies OwnScore);
}

function ownScore(): Partial<OwnScore> {
  return (readStored(KEY) as Partial<OwnScore> | null) ?? {};
}

export function isOwnScore({ permalink }: ScoreRow): boolean {
  return ownScore().permalink === permalink;
}

/** True while a cached leaderboard could be older than the score that this browser saved. */
export function hasNewScore(): boolean {
  return Date.now() - Number(ownScore().savedAt) < CACHED_SCORES_SECONDS * 1000;
}

/** The level and page on which this browser's last score now stands. */
export async function findOwnScore(): Promise<{ level: string; offset: string } | undefined> {
  const { permalink } = ownScore();
  const row = permalink ? await fetchScore(permalink) : undefined;
  return row && { level: row.level, offset: String(offsetOf(row.place ?? 1)) };
}

/** Returns the offset of the page that holds a place. */
export function offsetOf(place: number): number {
  return PAGE_SIZE * Math.floor((place - 1) / PAGE_SIZE);
}

export function scoreLink({ level, place }: ScoreRow): string {
  return `/cheat/scores?level=${level}&offset=${offsetOf(place ?? 1)}&freshness=live`;
}
