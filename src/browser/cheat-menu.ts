import { CheatMenu } from '../ui/cheat/menu.tsx';
import { hydrateIsland } from '../ui/site/island.tsx';

hydrateIsland('cheat-menu', CheatMenu);
