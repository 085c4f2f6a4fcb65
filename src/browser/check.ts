import { Checker } from '../ui/check/checker.tsx';
import { hydrateIsland } from '../ui/site/island.tsx';

hydrateIsland('checker', Checker);
