import { Instructions } from '../ui/cheat/rules/instructions.tsx';
import { hydrateIsland } from '../ui/site/island.tsx';

hydrateIsland('cheat-instructions', Instructions);
