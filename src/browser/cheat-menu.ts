import { CheatMenu } from '../ui/cheat/menu.tsx';
import { wake } from '../ui/site/island.tsx';

wake('cheat-menu', CheatMenu);
