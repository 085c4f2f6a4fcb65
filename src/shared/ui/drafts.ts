import { useLayoutEffect, useState } from 'preact/hooks';
import { isReturn } from './browser.ts';
import { recall, remember } from './remember.ts';

// A half-filled form outlasts a reload, and a return by Back.

function keyHere(key: string): string {
  return `${key} ${location.pathname}${location.search}`;
}

export function keepDraft(key: string, fields: object): void {
  remember(keyHere(key), fields, 'sessionStorage');
}

/** Gives a draft only after Back or a reload. Following a link afresh discards the draft. */
export function keptDraft(key: string): object | undefined {
  if (!isReturn()) remember(keyHere(key), null, 'sessionStorage');
  return recall(keyHere(key), 'sessionStorage') ?? undefined;
}

/** A form's fields. The server draws `usual`, and with no draft the browser starts from `first`. */
export function useDraft<T extends object>(
  key: string,
  usual: T,
  first?: () => T,
): [T, (changed: Partial<T>) => void] {
  const [fields, setFields] = useState(usual);
  useLayoutEffect(() => setFields({ ...usual, ...(keptDraft(key) ?? first?.()) }), []);

  function change(changed: Partial<T>): void {
    const next = { ...fields, ...changed };
    setFields(next);
    keepDraft(key, next);
  }
  return [fields, change];
}
