import { experimentCsv } from '../../odds/csv.ts';
import { runExperiment } from '../../odds/experiment.ts';
import type { ExperimentJob } from './use-experiment.ts';

addEventListener('message', ({ data: { experiment, csvOrigin } }: MessageEvent<ExperimentJob>) => {
  if (csvOrigin)
    postMessage(new Blob([experimentCsv(experiment, csvOrigin)], { type: 'text/csv' }));
  else for (const progress of runExperiment(experiment)) postMessage(progress);
});
