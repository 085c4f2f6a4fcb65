import { useLayoutEffect, useState } from 'preact/hooks';
import { readStored, writeStored } from '../../shared/ui/storage.ts';
import { parseDealt } from '../links/dealt.ts';
import { PICK_METHODS, type PickMethod } from '../match-up.ts';
import { countGames, type TallyEntry } from './tally.tsx';

/** Maps the path of each game that this tab dealt to how the computer picked. */
type OwnPaths = Readonly<Record<string, unknown>>;

const KEY = 'own-games';

/**
 * Returns how the computer picked if this tab dealt the games, and otherwise undefined. `dealt` is
 * set just after a deal. The games join the tally when `?dealt` is removed from the address, so a
 * reload does not count them again.
 */
export function useOwnGames(
  games: readonly TallyEntry[],
  dealt: PickMethod | undefined,
): PickMethod | undefined {
  const [method, setMethod] = useState(dealt);
  useLayoutEffect(() => {
    const { pathname, search, hash } = location;
    if (parseDealt(search)) {
      if (dealt) countGames(games);
      history.replaceState(null, '', pathname + hash);
    }
    const own = (readStored(KEY, 'sessionStorage') ?? {}) as OwnPaths;
    if (!dealt) return setMethod(PICK_METHODS.find((it) => it === own[pathname]));
    const paths = [pathname, ...games.map(({ permalink }) => new URL(permalink).pathname)];
    const added = Object.fromEntries(paths.map((path) => [path, dealt]));
    writeStored(KEY, { ...own, ...added }, 'sessionStorage');
  }, []);
  return method;
}
