import { type CountingJob, runCountingJob } from '../../odds/counting.ts';

addEventListener('message', ({ data }: MessageEvent<CountingJob>) => {
  for (const part of runCountingJob(data)) postMessage(part);
  postMessage(null);
});
