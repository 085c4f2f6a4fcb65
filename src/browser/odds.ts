import { ExperimentForm } from '../ui/odds/experiment-form.tsx';
import { Explorer } from '../ui/odds/explorer.tsx';
import { hydrateIsland } from '../ui/site/island.tsx';

hydrateIsland('explorer', Explorer);
hydrateIsland('experiment', ExperimentForm);
