import { hydrateIsland } from '../../../shared/ui/island.tsx';
import { formatDealt } from '../../links/dealt.ts';
import type { PickMethod } from '../../match-up.ts';
import type { GameReport } from '../../report.ts';
import { DealForm } from './deal-form.tsx';

// Dealing swaps the form for the game without a page load. The form stays in the page, hidden,
// so that Back finds it as it was left.

const form = document.getElementById('home');
// Reloading a refused post's address would not show the form, so use the home page's, which also
// restores the draft.
if (form?.dataset['refused'] && self === top) history.replaceState(null, '', '/');

const home = { path: location.pathname, title: document.title };
const root = document.createElement('div');
/** Maps each dealt game's path to a function that renders it and returns an unmount function. */
const dealt = new Map<string, () => () => void>();
let shownPath = home.path;
let gameSheets: Promise<unknown> | undefined;
let unmount: (() => void) | undefined;

function show(): void {
  shownPath = location.pathname;
  unmount?.();
  form?.toggleAttribute('hidden', shownPath !== home.path);
  unmount = dealt.get(shownPath)?.();
  if (shownPath === home.path) showForm();
  else if (!unmount) location.reload();
}

function showForm(): void {
  document.title = home.title;
  form?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
}

function loadSheet(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror }),
    );
  });
}

async function onDealt(game: GameReport, method: PickMethod): Promise<void> {
  const { pathname } = new URL(game.permalink);
  try {
    gameSheets ??= Promise.all((form?.dataset['gameSheets'] ?? '').split(' ').map(loadSheet));
    const [{ showGame }] = await Promise.all([import('../game/show-game.tsx'), gameSheets]);
    dealt.set(pathname, () => showGame(game, method, root));
    history.pushState(null, '', pathname);
  } catch {
    // A deploy may have replaced these files, and WebKit lets no sandboxed frame change its path.
    return location.assign(pathname + formatDealt(method));
  }
  show();
}

form?.after(root);
addEventListener('popstate', () => {
  if (location.pathname !== shownPath) show();
});
hydrateIsland('deal-form', DealForm, { onDealt });
