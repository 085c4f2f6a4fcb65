import { useEffect, useRef, useState } from 'preact/hooks';

export type WorkerState = 'idle' | 'busy' | 'failed';

interface Work<Job, Report> {
  readonly state: WorkerState;
  /** Drops any job under way. */
  begin(job: Job, onReport: (report: Report) => void): void;
  stop(): void;
}

/** One job at a time, off the page's thread. */
export function useWorker<Job, Report>(url: string): Work<Job, Report> {
  const worker = useRef<Worker>();
  const [state, setState] = useState<WorkerState>('idle');
  useEffect(() => () => worker.current?.terminate(), []);

  function stop(next: WorkerState = 'idle'): void {
    worker.current?.terminate();
    setState(next);
  }

  function begin(job: Job, onReport: (report: Report) => void): void {
    stop('busy');
    try {
      worker.current = new Worker(url, { type: 'module' });
      worker.current.onmessage = ({ data }: MessageEvent<Report>) => onReport(data);
      worker.current.onerror = () => stop('failed');
      worker.current.postMessage(job);
    } catch {
      // A sandboxed frame is refused at once.
      stop('failed');
    }
  }
  return { state, begin, stop };
}
