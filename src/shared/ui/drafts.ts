import { useLayoutEffect, useState } from 'preact/hooks';
import { isReturn } from './browser.ts';
import { readStored, writeStored } from './storage.ts';

// A half-filled form outlasts a reload, and a return by Back.

function keyHere(key: string): string {
  return `${key} ${location.pathname}${location.search}`;
}

export function saveDraft(key: string, fields: object): void {
  writeStored(keyHere(key), fields, 'sessionStorage');
}

/** Gives a draft only after Back or a reload. Following a link afresh discards the draft. */
export function loadDraft(key: string): object | undefined {
  if (!isReturn()) writeStored(keyHere(key), null, 'sessionStorage');
  return readStored(keyHere(key), 'sessionStorage') ?? undefined;
}

/** A form's fields. The server draws `usual`, and with no draft the browser starts from `first`. */
export function useDraft<T extends object>(
  key: string,
  usual: T,
  first?: () => T,
): [T, (changed: Partial<T>) => void] {
  const [fields, setFields] = useState(usual);
  useLayoutEffect(() => setFields({ ...usual, ...(loadDraft(key) ?? first?.()) }), []);

  function change(changed: Partial<T>): void {
    const next = { ...fields, ...changed };
    setFields(next);
    saveDraft(key, next);
  }
  return [fields, change];
}
