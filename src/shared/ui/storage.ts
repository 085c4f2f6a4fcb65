// Storage can be off, full or edited by hand. None of that may stop a game.

const PREFIX = 'same-deal:';

/** `localStorage` lasts, and `sessionStorage` ends when the tab closes. */
type StorageKind = 'localStorage' | 'sessionStorage';

export function readStored(key: string, span: StorageKind = 'localStorage'): unknown {
  try {
    return JSON.parse(window[span].getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

export function writeStored(key: string, value: unknown, span: StorageKind = 'localStorage'): void {
  try {
    window[span].setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The page still works; it only forgets.
  }
}

export function removeStored(key: string): void {
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Storage is off, so it holds nothing.
  }
}
