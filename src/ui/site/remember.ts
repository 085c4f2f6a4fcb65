// Storage can be off, full or edited by hand. None of that may stop a game.

const PREFIX = 'same-deal:';

export function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The page still works; it only forgets.
  }
}
