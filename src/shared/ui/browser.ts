import { useLayoutEffect, useState } from 'preact/hooks';

/** False on the server and in the first render, so that hydration finds what it expects. */
export function useHydrated(): boolean {
  const [hydrated, setHydrated] = useState(false);
  useLayoutEffect(() => setHydrated(true), []);
  return hydrated;
}

/** A link for other people to open. `serve --public-url` names its origin in a meta tag. */
export function publicLink(path: string, query: Readonly<Record<string, string>>): string {
  const meta = document.querySelector<HTMLMetaElement>('meta[name="public-origin"]');
  const url = new URL(path, meta?.content ?? location.origin);
  for (const [name, value] of Object.entries(query)) {
    if (value.trim() !== '') url.searchParams.set(name, value);
  }
  return url.href;
}

/** A query, with names in lower case as the API reads them. */
export function queryOf(search: string): Map<string, string> {
  const entries = Array.from(new URLSearchParams(search));
  return new Map(entries.map(([name, value]) => [name.trim().toLowerCase(), value]));
}

export function pageQuery(): Map<string, string> {
  return queryOf(location.search);
}

/** Browsers refuse to rewrite the address as often as a scrubber moves or a finger taps. */
export const ADDRESS_DELAY_MS = 250;

/** Changes some of the query in the address bar, and keeps the rest. */
export function updateQuery(changes: Readonly<Record<string, string>>, fragment = ''): void {
  const query = new URLSearchParams([...new Map([...pageQuery(), ...Object.entries(changes)])]);
  history.replaceState(history.state, '', `?${query}${fragment}`);
}

/** True if the page was reached by Back, Forward or a reload. */
export function isReturn(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return visit?.type !== 'navigate';
}

/** Scrolls no further than it takes to show an element. A frame that is not in use would scroll its host. */
export function reveal(element: Element | null): void {
  if (self !== top && !document.hasFocus()) return;
  element?.scrollIntoView({
    block: 'nearest',
    behavior: prefersReducedMotion() ? 'auto' : 'smooth',
  });
}

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Listens for a page's own shortcuts, and leaves alone the keys that belong to `fields` or the browser. */
export function useShortcuts(
  actions: Readonly<Record<string, (event: KeyboardEvent) => void>>,
  fields = 'input, select, textarea',
): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const action = actions[event.key.toLowerCase()];
      const inField = event.target instanceof Element && event.target.matches(fields);
      if (!action || inField || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      action(event);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}

/** `25 Dec 2026`, in the visitor's time zone. */
export function formatDate(date: string): string {
  return new Date(date).toLocaleDateString('en-GB', { dateStyle: 'medium' });
}

export function saveFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
