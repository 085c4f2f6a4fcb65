import { hydrateIsland } from '../../../shared/ui/island.tsx';
import { ExperimentForm } from './experiment-form.tsx';
import { Explorer } from './explorer.tsx';

hydrateIsland('explorer', Explorer);
hydrateIsland('experiment', ExperimentForm);
