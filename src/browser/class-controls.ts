import { Controls } from '../ui/classes/controls.tsx';
import { hydrateIsland } from '../ui/site/island.tsx';

hydrateIsland('class-controls', Controls);
