import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

// All that the table says to a screen reader goes through `announce`, so it is said once, in order.

/** A screen reader misses text that arrives with its live region, or with a move of the focus. */
const SETTLE_MS = 150;
/** How many earlier announcements stay in the page, for someone who wants to read back. */
const KEPT = 8;

const waiting = new Set<HTMLElement>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Each announcement is a new element, so the same words can be said twice. Returns its undoing. */
export function announce(text: string): () => void {
  const line = Object.assign(document.createElement('p'), { textContent: text });
  waiting.add(line);
  clearTimeout(timer);
  timer = setTimeout(speak, SETTLE_MS);
  return () => waiting.delete(line);
}

function speak(): void {
  // An open dialog silences every live region outside it.
  const region =
    document.querySelector('dialog[open] .announcer') ?? document.querySelector('.announcer');
  for (const old of [...(region?.children ?? [])].slice(0, -KEPT)) old.remove();
  region?.append(...waiting);
  waiting.clear();
}

/** Announces a text whenever it or its occasion changes, unless it is out of date before it is said. */
export function useAnnouncement(text: string | false | undefined, occasion?: unknown): void {
  useLayoutEffect(() => (text ? announce(text) : undefined), [text, occasion]);
}

/** The live region that `announce` fills. The room has one, and so has each sheet. */
export function Announcer(): VNode {
  return <div class="announcer unseen" role="log" aria-label="What just happened" />;
}
