import { WORKER_PATH } from './paths.ts';

// Plain HTTP has no service workers, and a browser may refuse one. The site then needs the network.

function keepInstalled(workers: ServiceWorkerContainer): void {
  const register = (): Promise<ServiceWorkerRegistration> => workers.register(WORKER_PATH);
  const ignore = (): void => undefined;
  register().catch(ignore);

  // A browser looks for a new release when it loads a page, which an app left open may never do.
  function update(): void {
    if (document.hidden) return;
    register()
      .then((it) => it.update())
      .catch(ignore);
  }
  for (const type of ['visibilitychange', 'online', 'hashchange']) addEventListener(type, update);

  // A page outlives its release until it goes on to another game, when a reload interrupts nothing.
  let { controller } = workers;
  workers.addEventListener('controllerchange', () => {
    if (controller) addEventListener('hashchange', () => location.reload());
    controller = workers.controller;
  });
}

if ('serviceWorker' in navigator) keepInstalled(navigator.serviceWorker);
