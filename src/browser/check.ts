import { Checker } from '../marking/ui/check.client.tsx';
import { hydrateIsland } from '../shared/ui/island.tsx';

hydrateIsland('checker', Checker);
