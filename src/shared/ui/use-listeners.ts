import { useLayoutEffect } from 'preact/hooks';

/** Listens at the window, for its own events and the document's. */
export function useListeners(listeners: Readonly<Record<string, () => unknown>>): void {
  useLayoutEffect(() => {
    const entries = Object.entries(listeners);
    for (const [event, listener] of entries) addEventListener(event, listener, true);
    return () => {
      for (const [event, listener] of entries) removeEventListener(event, listener, true);
    };
  });
}
