import { TABLE_PAGE, WITHDRAWN, WORKER_PATH } from './release.ts';

// Plain HTTP has no service workers, and a browser may refuse one. The site then needs the network.

const ignore = (): void => undefined;

function register(): Promise<ServiceWorkerRegistration> {
  return navigator.serviceWorker.register(WORKER_PATH);
}

/** A browser looks for a new release when it loads a page, which an app left open may never do. */
function lookForRelease(): void {
  if (document.hidden) return;
  register()
    .then((it) => it.update())
    .catch(ignore);
}

/** The table goes from game to game by its fragment alone, and that is when a reload costs nothing. */
function renewBetweenGames(): void {
  const { serviceWorker } = navigator;
  let ownWorker = serviceWorker.controller;
  serviceWorker.addEventListener('controllerchange', () => {
    ownWorker ??= serviceWorker.controller;
  });
  addEventListener('hashchange', (event) => {
    if (ownWorker === serviceWorker.controller) return lookForRelease();
    // The table's script, which listens after this one, would begin the game that the reload begins.
    event.stopImmediatePropagation();
    location.reload();
  });
}

if ('serviceWorker' in navigator) {
  register().catch(ignore);
  addEventListener('visibilitychange', lookForRelease);
  addEventListener('online', lookForRelease);
  navigator.serviceWorker.onmessage = ({ data }) => data === WITHDRAWN && location.reload();
  if (location.pathname === TABLE_PAGE) renewBetweenGames();
}
