import { hydrateIsland } from '../../../shared/ui/island.tsx';
import { GameReplay } from './game-replay.tsx';

// After a deal from the form and a reload, Back changes the address but not the page.
const path = location.pathname;
addEventListener('popstate', () => {
  const hasLeft = location.pathname !== path;
  document.querySelector('main')?.toggleAttribute('hidden', hasLeft);
  if (hasLeft) location.reload();
});

hydrateIsland('game', GameReplay);
