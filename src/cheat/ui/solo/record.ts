import { readStored, writeStored } from '../../../shared/ui/storage.ts';
import type { Level } from '../../levels.ts';

const KEY = 'cheat-record';

export interface LevelRecord {
  readonly played: number;
  readonly won: number;
}

function records(): Partial<Record<Level, Partial<LevelRecord>>> {
  const stored = readStored(KEY);
  return typeof stored === 'object' && stored !== null ? stored : {};
}

export function recordAt(level: Level): LevelRecord {
  const { played, won } = records()[level] ?? {};
  return { played: Number(played) || 0, won: Number(won) || 0 };
}

export function addToRecord(level: Level, place: number | null): void {
  const { played, won } = recordAt(level);
  writeStored(KEY, {
    ...records(),
    [level]: { played: played + 1, won: won + Number(place === 1) },
  });
}
