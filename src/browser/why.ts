import { WhyLab } from '../colours/ui/lab/why.client.tsx';
import { hydrateIsland } from '../shared/ui/island.tsx';

hydrateIsland('why', WhyLab);
