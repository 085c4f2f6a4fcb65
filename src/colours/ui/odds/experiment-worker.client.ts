import { experimentCsv } from '../../odds/csv.ts';
import { runTrial } from '../../odds/experiment.ts';
import type { Job } from './use-experiment.ts';

addEventListener('message', ({ data: { experiment, csvOrigin } }: MessageEvent<Job>) => {
  if (csvOrigin)
    postMessage(new Blob([experimentCsv(experiment, csvOrigin)], { type: 'text/csv' }));
  else for (const progress of runTrial(experiment)) postMessage(progress);
});
