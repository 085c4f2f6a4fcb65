import { TableMaker } from '../cheat/ui/tables/cheat-table-maker.client.tsx';
import { hydrateIsland } from '../shared/ui/island.tsx';

hydrateIsland('cheat-table-maker', TableMaker);
