import { TenGames } from '../ui/colours/game/ten-games.tsx';
import { hydrateIsland } from '../ui/site/island.tsx';

hydrateIsland('ten', TenGames);
