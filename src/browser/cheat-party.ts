import { PartyPage } from '../ui/cheat/friends/party-page.tsx';
import { hydrateIsland } from '../ui/site/island.tsx';

hydrateIsland('cheat-party', PartyPage);
