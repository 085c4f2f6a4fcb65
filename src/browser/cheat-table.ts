import { TablePage } from '../ui/cheat/tables/table-page.tsx';
import { hydrateIsland } from '../ui/site/island.tsx';

hydrateIsland('cheat-table', TablePage);
