import { at } from '../../../shared/lists.ts';
import { readStored, writeStored } from '../../../shared/ui/storage.ts';
import { firstTries, saveTries } from '../daily/tries.ts';
import { carriedTallies, ownTally, saveTallies } from '../solo/record.ts';
import type { PlayerRecord } from './merge.ts';

const KEY = 'cheat-browser';

/** A random number that keeps this browser's tally apart from those that it is merged with. */
function browserId(): number {
  const stored = readStored(KEY);
  if (typeof stored === 'number') return stored;
  const id = at(crypto.getRandomValues(new Uint32Array(1)), 0);
  writeStored(KEY, id);
  return id;
}

export function storedRecord(): PlayerRecord {
  return { tallies: { ...carriedTallies(), [browserId()]: ownTally() }, tries: firstTries() };
}

export function storeRecord({ tallies, tries }: PlayerRecord): void {
  const { [browserId()]: own = ownTally(), ...carried } = tallies;
  saveTallies(own, carried);
  saveTries(tries);
}
