import { TableMaker } from '../ui/cheat/tables/maker.tsx';
import { hydrateIsland } from '../ui/site/island.tsx';

hydrateIsland('cheat-table-maker', TableMaker);
