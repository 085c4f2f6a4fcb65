import { useLayoutEffect, useState } from 'preact/hooks';
import { recall, remember } from '../../shared/ui/remember.ts';
import { parseDealt } from '../links/dealt.ts';
import { PICKED_WAYS, type Picked } from '../match-up.ts';
import { type Counted, countGames } from './tally.tsx';

/** The paths that this tab has dealt, each with how the computer picked. */
type OwnPaths = Readonly<Record<string, unknown>>;

const KEY = 'own-games';

/**
 * How the computer picked, if this tab dealt the page's games. `dealt` is given for a fresh deal.
 * The games are counted as its mark leaves the address, so watching one again counts nothing.
 */
export function useOwnGames(
  games: readonly Counted[],
  dealt: Picked | undefined,
): Picked | undefined {
  const [picked, setPicked] = useState(dealt);
  useLayoutEffect(() => {
    const { pathname, search, hash } = location;
    if (parseDealt(search)) {
      if (dealt) countGames(games);
      history.replaceState(null, '', pathname + hash);
    }
    const own = (recall(KEY, 'sessionStorage') ?? {}) as OwnPaths;
    if (!dealt) return setPicked(PICKED_WAYS.find((way) => way === own[pathname]));
    const paths = [pathname, ...games.map(({ permalink }) => new URL(permalink).pathname)];
    const added = Object.fromEntries(paths.map((path) => [path, dealt]));
    remember(KEY, { ...own, ...added }, 'sessionStorage');
  }, []);
  return picked;
}
