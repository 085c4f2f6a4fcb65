import { CompactGame } from '../colours/ui/game/embed.client.tsx';
import { hydrateIsland } from '../shared/ui/island.tsx';

hydrateIsland('compact-game', CompactGame);
