import { Controls } from '../lesson/ui/class-controls.client.tsx';
import { hydrateIsland } from '../shared/ui/island.tsx';

hydrateIsland('class-controls', Controls);
