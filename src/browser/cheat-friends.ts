import { TableMaker } from '../ui/cheat/friends/maker.tsx';
import { hydrateIsland } from '../ui/site/island.tsx';

hydrateIsland('cheat-friends', TableMaker);
