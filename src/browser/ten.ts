import { TenGames } from '../colours/ui/game/ten.client.tsx';
import { hydrateIsland } from '../shared/ui/island.tsx';

hydrateIsland('ten', TenGames);
