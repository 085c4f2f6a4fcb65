import { TenGames } from '../ui/colours/ten-games.tsx';
import { hydrateIsland } from '../ui/site/island.tsx';

hydrateIsland('ten', TenGames);
