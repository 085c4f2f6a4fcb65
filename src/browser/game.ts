import { GameView } from '../ui/colours/game-view.tsx';
import { wake } from '../ui/site/island.tsx';

// After a deal from the form and a reload, Back changes the address but not the page.
const path = location.pathname;
addEventListener('popstate', () => {
  if (location.pathname !== path) location.reload();
});

wake('game', GameView);
