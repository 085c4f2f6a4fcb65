import { Board } from '../ui/classes/board.tsx';
import { hydrateIsland } from '../ui/site/island.tsx';

hydrateIsland('class-board', Board);
