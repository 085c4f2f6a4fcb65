import { useEffect } from 'preact/hooks';

/** Keeps the screen on, where the browser allows it. None does over plain HTTP. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return undefined;
    const ended = new AbortController();
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    function take(): void {
      lock = Promise.resolve(lock)
        .then((held) => (held?.released === false ? held : navigator.wakeLock.request()))
        .catch(() => undefined);
    }
    take();
    // A lock is lost when the page is hidden, and Safari gives one only after a tap.
    for (const event of ['visibilitychange', 'click'])
      document.addEventListener(event, take, { signal: ended.signal });
    return () => {
      ended.abort();
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
