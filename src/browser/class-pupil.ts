import { PupilPage } from '../lesson/ui/class-pupil.client.tsx';
import { hydrateIsland } from '../shared/ui/island.tsx';

hydrateIsland('class-pupil', PupilPage);
