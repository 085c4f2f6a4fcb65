import { useLayoutEffect, useState } from 'preact/hooks';
import type { Problem } from '../../../shared/ui/problem.tsx';
import type { Counted, CountingJob } from '../../odds/counting.ts';
import { useWorker } from './use-worker.ts';

const FAILED: Problem = {
  message:
    'The counting could not start. Check your connection, or open this page in a tab of its own.',
  canRetry: true,
};

interface Counting<Part> {
  /** All that has come so far of this very job. */
  readonly parts: readonly Part[];
  readonly problem: Problem | undefined;
  retry(): void;
}

/** Has a worker count a job, and start afresh whenever the job changes. */
export function useCounted<Job extends CountingJob>(
  url: string,
  job: Job | undefined,
): Counting<Counted[Job['kind']]> {
  type Part = Counted[Job['kind']];
  const worker = useWorker<Job, Part | null>(url);
  const key = JSON.stringify(job);
  const [counted, setCounted] = useState({ key, parts: [] as Part[] });

  function begin(): void {
    worker.stop();
    if (!job) return;
    const parts: Part[] = [];
    worker.begin(job, (part) => {
      if (!part) return worker.stop();
      parts.push(part);
      setCounted({ key, parts: [...parts] });
    });
  }
  useLayoutEffect(begin, [key]);

  return {
    parts: counted.key === key ? counted.parts : [],
    problem: worker.state === 'failed' ? FAILED : undefined,
    retry: begin,
  };
}
