import { useLayoutEffect, useState } from 'preact/hooks';

/** Something in this browser's storage, read again after Back or a change in another tab. */
export function useStored<T>(read: () => T): T | undefined {
  const [value, setValue] = useState<T>();
  useLayoutEffect(() => {
    const refresh = (): void => setValue(read());
    const listening = new AbortController();
    for (const type of ['pageshow', 'storage']) addEventListener(type, refresh, listening);
    refresh();
    return () => listening.abort();
  }, []);
  return value;
}
