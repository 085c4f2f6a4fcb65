import { type CountingJob, countJob } from '../colours/odds/counting.ts';

addEventListener('message', ({ data }: MessageEvent<CountingJob>) => {
  for (const part of countJob(data)) postMessage(part);
  postMessage(null);
});
