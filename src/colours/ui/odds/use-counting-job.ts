import { useLayoutEffect, useState } from 'preact/hooks';
import type { Problem } from '../../../shared/ui/problem.tsx';
import type { CountingJob, CountingResults } from '../../odds/counting.ts';
import { useWorker } from './use-worker.ts';

const FAILED: Problem = {
  message:
    'The counting could not start. Check your connection, or open this page in a tab of its own.',
  canRetry: true,
};

interface CountingState<Part> {
  /** The results that the current job has yielded so far. */
  readonly parts: readonly Part[];
  readonly problem: Problem | undefined;
  retry(): void;
}

/** Runs a job in a worker, and restarts whenever the job changes. */
export function useCountingJob<Job extends CountingJob>(
  url: string,
  job: Job | undefined,
): CountingState<CountingResults[Job['kind']]> {
  type Part = CountingResults[Job['kind']];
  const worker = useWorker<Job, Part | null>(url);
  const key = JSON.stringify(job);
  const [received, setReceived] = useState({ key, parts: [] as Part[] });

  function start(): void {
    worker.stop();
    if (!job) return;
    const parts: Part[] = [];
    worker.start(job, (part) => {
      if (!part) return worker.stop();
      parts.push(part);
      setReceived({ key, parts: [...parts] });
    });
  }
  useLayoutEffect(start, [key]);

  return {
    parts: received.key === key ? received.parts : [],
    problem: worker.state === 'failed' ? FAILED : undefined,
    retry: start,
  };
}
