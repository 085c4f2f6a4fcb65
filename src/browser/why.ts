import { hydrateIsland } from '../ui/site/island.tsx';
import { WhyLab } from '../ui/why/why-lab.tsx';

hydrateIsland('why', WhyLab);
