import { ReplayView } from '../cheat/ui/replay/cheat-replay.client.tsx';
import { hydrateIsland } from '../shared/ui/island.tsx';

hydrateIsland('cheat-replay', ReplayView);
