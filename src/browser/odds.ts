import { ExperimentForm } from '../ui/odds/experiment-form.tsx';
import { HeatMap } from '../ui/odds/heat-map.tsx';
import { wake } from '../ui/site/island.tsx';

wake('heat-map', HeatMap);
wake('experiment', ExperimentForm);
