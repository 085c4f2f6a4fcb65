import { CompactGame } from '../ui/colours/game/compact-game.tsx';
import { hydrateIsland } from '../ui/site/island.tsx';

hydrateIsland('compact-game', CompactGame);
