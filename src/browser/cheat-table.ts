import { TablePage } from '../cheat/ui/tables/cheat-table.client.tsx';
import { hydrateIsland } from '../shared/ui/island.tsx';

hydrateIsland('cheat-table', TablePage);
