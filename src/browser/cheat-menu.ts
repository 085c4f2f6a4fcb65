import { CheatMenu } from '../ui/cheat/solo/menu.tsx';
import { hydrateIsland } from '../ui/site/island.tsx';

hydrateIsland('cheat-menu', CheatMenu);
