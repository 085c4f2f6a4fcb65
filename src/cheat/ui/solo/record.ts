import { sum } from '../../../shared/lists.ts';
import { readStored, writeStored } from '../../../shared/ui/storage.ts';
import type { Level } from '../../levels.ts';

const KEY = 'cheat-record';
const CARRIED_KEY = 'cheat-carried-records';

export interface LevelRecord {
  readonly played: number;
  readonly won: number;
}

/** The games played in one browser, as they are stored. Read one with `countAt`. */
export type Tally = Partial<Record<Level, Partial<LevelRecord>>>;

/** Tallies by the number of the browser that their games were played in. */
export type Tallies = Readonly<Record<number, Tally>>;

function readObject(key: string): object {
  const stored = readStored(key);
  return typeof stored === 'object' && stored !== null ? stored : {};
}

export function ownTally(): Tally {
  return readObject(KEY);
}

/** What record links have brought from other browsers. */
export function carriedTallies(): Tallies {
  return readObject(CARRIED_KEY) as Tallies;
}

export function saveTallies(own: Tally, carried: Tallies): void {
  writeStored(KEY, own);
  writeStored(CARRIED_KEY, carried);
}

/** Adds up the games at one level. */
export function countAt(level: Level, tallies: readonly (Tally | undefined)[]): LevelRecord {
  const total = (name: keyof LevelRecord): number =>
    sum(tallies.map((tally) => Number(tally?.[level]?.[name]) || 0));
  return { played: total('played'), won: total('won') };
}

export function recordAt(level: Level): LevelRecord {
  return countAt(level, [ownTally(), ...Object.values(carriedTallies())]);
}

export function addToRecord(level: Level, place: number | null): void {
  const { played, won } = countAt(level, [ownTally()]);
  writeStored(KEY, {
    ...ownTally(),
    [level]: { played: played + 1, won: won + Number(place === 1) },
  });
}
