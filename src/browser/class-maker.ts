import { ClassMaker } from '../ui/classes/maker.tsx';
import { hydrateIsland } from '../ui/site/island.tsx';

hydrateIsland('class-maker', ClassMaker);
