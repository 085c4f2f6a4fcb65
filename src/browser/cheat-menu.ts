import { CheatMenu } from '../cheat/ui/solo/cheat-menu.client.tsx';
import { hydrateIsland } from '../shared/ui/island.tsx';

hydrateIsland('cheat-menu', CheatMenu);
