import { useLayoutEffect } from 'preact/hooks';
import type { Gap, Poller } from './poller.ts';
import { useListeners } from './use-listeners.ts';

/** Runs a poller for as long as it is the page's, and wakes it when the visitor or the network is back. */
export function usePoller<View extends { version: number }>(poller: Poller<View>, gap?: Gap): void {
  useLayoutEffect(() => {
    void poller.run(gap);
    return () => poller.end();
  }, [poller]);
  useListeners({
    visibilitychange: () => poller.wake('returned'),
    online: () => poller.wake('cut-off'),
    offline: () => poller.wake('cut-off'),
    pageshow: () => poller.touch(),
    pointerdown: () => poller.touch(),
    keydown: () => poller.touch(),
  });
}
