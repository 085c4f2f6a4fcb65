import { ReplayView } from '../ui/cheat/replay-view.tsx';
import { wake } from '../ui/site/island.tsx';

wake('cheat-replay', ReplayView);
