import { PupilPage } from '../ui/classes/pupil-page.tsx';
import { hydrateIsland } from '../ui/site/island.tsx';

hydrateIsland('class-pupil', PupilPage);
