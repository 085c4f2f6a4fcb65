import { type CountingJob, countJob } from '../../odds/counting.ts';

addEventListener('message', ({ data }: MessageEvent<CountingJob>) => {
  for (const part of countJob(data)) postMessage(part);
  postMessage(null);
});
