import type { Picked } from '../colours/match-up.ts';
import type { GameReport } from '../colours/report.ts';
import { DealForm } from '../ui/colours/form/deal-form.tsx';
import { justDealt } from '../ui/colours/own-games.ts';
import { hydrateIsland } from '../ui/site/island.tsx';

// Dealing swaps the form for the game without a page load. The form stays in the page, hidden,
// so that Back finds it as it was left.

const home = {
  path: location.pathname,
  title: document.title,
  part: document.getElementById('home'),
};
const root = document.createElement('div');
const dealt = new Map<string, GameReport>();
let shownPath = home.path;
let gameSheets: Promise<unknown> | undefined;
let takeDown: (() => void) | undefined;

async function show(path: string): Promise<void> {
  const game = dealt.get(path);
  shownPath = path;
  takeDown?.();
  home.part?.toggleAttribute('hidden', Boolean(game));
  if (game) takeDown = (await import('../ui/colours/game/show-game.tsx')).showGame(game, root);
  else if (path === home.path) showForm();
  else location.reload();
}

function showForm(): void {
  document.title = home.title;
  home.part?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
}

function loadSheet(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror }),
    );
  });
}

async function onDealt(game: GameReport, picked: Picked): Promise<void> {
  const { pathname } = new URL(game.permalink);
  try {
    gameSheets ??= Promise.all((home.part?.dataset['gameSheets'] ?? '').split(' ').map(loadSheet));
    await Promise.all([import('../ui/colours/game/show-game.tsx'), gameSheets]);
  } catch {
    // A deploy may have replaced these files. The permalink names the new ones.
    return location.assign(pathname + justDealt(picked));
  }
  dealt.set(pathname, game);
  history.pushState({ picked }, '', pathname);
  return show(pathname);
}

home.part?.after(root);
addEventListener('popstate', () => {
  if (location.pathname !== shownPath) void show(location.pathname);
});
hydrateIsland('deal-form', DealForm, { onDealt });
