import { ClassMaker } from '../lesson/ui/class-maker.client.tsx';
import { hydrateIsland } from '../shared/ui/island.tsx';

hydrateIsland('class-maker', ClassMaker);
