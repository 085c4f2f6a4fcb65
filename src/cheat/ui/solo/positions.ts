import { readStored, removeStored, writeStored } from '../../../shared/ui/storage.ts';

/** Where a game that runs in the browser stands. */
export interface Position {
  readonly step: number;
  readonly code: string;
}

/** A game on the server has an id of hex digits alone. */
export const BROWSER_ID_PREFIX = 'local-';

/** Each game has a key of its own, so that a move in one tab cannot overwrite a game in another. */
const keyOf = (id: string): string => `cheat-game:${id}`;

export function runsInBrowser(id: string): boolean {
  return id.startsWith(BROWSER_ID_PREFIX);
}

export function storedPosition(id: string): Position | undefined {
  const { step, code } = (readStored(keyOf(id)) ?? {}) as Partial<Position>;
  return typeof step === 'number' && typeof code === 'string' ? { step, code } : undefined;
}

export function savePosition(id: string, { step, code }: Position): void {
  writeStored(keyOf(id), { step, code });
}

export function forgetPosition(id: string): void {
  removeStored(keyOf(id));
}
