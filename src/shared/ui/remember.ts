// Storage can be off, full or edited by hand. None of that may stop a game.

const PREFIX = 'same-deal:';

/** `localStorage` lasts, and `sessionStorage` ends when the tab closes. */
type Span = 'localStorage' | 'sessionStorage';

export function recall(key: string, span: Span = 'localStorage'): unknown {
  try {
    return JSON.parse(window[span].getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown, span: Span = 'localStorage'): void {
  try {
    window[span].setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The page still works; it only forgets.
  }
}
