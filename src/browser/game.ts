import { GameReplay } from '../ui/colours/game/game-replay.tsx';
import { hydrateIsland } from '../ui/site/island.tsx';

// After a deal from the form and a reload, Back changes the address but not the page.
const path = location.pathname;
addEventListener('popstate', () => {
  const hasLeft = location.pathname !== path;
  document.querySelector('main')?.toggleAttribute('hidden', hasLeft);
  if (hasLeft) location.reload();
});

hydrateIsland('game', GameReplay);
