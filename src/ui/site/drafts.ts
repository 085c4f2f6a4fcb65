import { useLayoutEffect, useState } from 'preact/hooks';
import { recall, remember } from './remember.ts';

// A half-filled form outlasts a reload, and a return by Back.

function address(): string {
  return location.pathname + location.search;
}

export function keepDraft(key: string, fields: object): void {
  remember(key, { address: address(), fields }, 'sessionStorage');
}

/** Only for a return to this very page. A link that is followed afresh means what it says. */
export function keptDraft(key: string): object | undefined {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const kept = recall(key, 'sessionStorage') as { address?: string; fields?: object } | null;
  if (visit?.type === 'navigate') remember(key, null, 'sessionStorage');
  else if (kept?.address === address()) return kept.fields;
  return undefined;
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
