import { ReplayView } from '../ui/cheat/replay/replay-view.tsx';
import { hydrateIsland } from '../ui/site/island.tsx';

hydrateIsland('cheat-replay', ReplayView);
