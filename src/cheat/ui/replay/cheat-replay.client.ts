import { hydrateIsland } from '../../../shared/ui/island.tsx';
import { ReplayView } from './replay-view.tsx';

hydrateIsland('cheat-replay', ReplayView);
