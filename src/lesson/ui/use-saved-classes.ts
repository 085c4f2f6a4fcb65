import { useEffect, useState } from 'preact/hooks';
import { fetchJson } from '../../shared/ui/client.ts';
import { type SavedToken, savedTokens } from '../../shared/ui/tokens.ts';
import { useStored } from '../../shared/ui/use-stored.ts';

/**
 * The classes that this browser can go back to, newest first. Any may have been deleted from another
 * device, so the server is asked. Tokens stay saved, because a restored backup can bring a class back.
 */
export function useSavedClasses(role: 'teacher' | 'pupil'): readonly SavedToken[] {
  const saved = useStored(() => savedTokens(role).filter(({ token }) => token));
  const [open, setOpen] = useState<readonly SavedToken[]>([]);
  useEffect(() => {
    if (!saved) return;
    void Promise.all(saved.map(isGone)).then((gone) =>
      setOpen(saved.filter((_, index) => !gone[index])),
    );
  }, [saved]);
  return open;
}

async function isGone({ code, token }: SavedToken): Promise<boolean> {
  const result = await fetchJson(`/api/classes/${code}?brief=true`, undefined, { token });
  return !result.ok && !result.problem.canRetry;
}
