import { Board } from '../lesson/ui/class-board.client.tsx';
import { hydrateIsland } from '../shared/ui/island.tsx';

hydrateIsland('class-board', Board);
