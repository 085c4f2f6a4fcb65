import { Instructions } from '../cheat/ui/rules/cheat-instructions.client.tsx';
import { hydrateIsland } from '../shared/ui/island.tsx';

hydrateIsland('cheat-instructions', Instructions);
