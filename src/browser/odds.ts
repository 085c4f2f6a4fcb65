import { ExperimentForm } from '../ui/odds/experiment-form.tsx';
import { HeatMap } from '../ui/odds/heat-map.tsx';
import { hydrateIsland } from '../ui/site/island.tsx';

hydrateIsland('heat-map', HeatMap);
hydrateIsland('experiment', ExperimentForm);
