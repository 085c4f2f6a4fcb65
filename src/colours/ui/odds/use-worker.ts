import { useEffect, useRef, useState } from 'preact/hooks';

export type WorkerState = 'idle' | 'busy' | 'failed';

interface WorkerHandle<Input, Output> {
  readonly state: WorkerState;
  /** Starts a job, and cancels any that is running. */
  start(job: Input, onMessage: (message: Output) => void): void;
  stop(): void;
}

export function useWorker<Input, Output>(url: string): WorkerHandle<Input, Output> {
  const worker = useRef<Worker>();
  const [state, setState] = useState<WorkerState>('idle');
  useEffect(() => () => worker.current?.terminate(), []);

  function stop(next: WorkerState = 'idle'): void {
    worker.current?.terminate();
    setState(next);
  }

  function start(job: Input, onMessage: (message: Output) => void): void {
    stop('busy');
    try {
      worker.current = new Worker(url, { type: 'module' });
      worker.current.onmessage = ({ data }: MessageEvent<Output>) => onMessage(data);
      worker.current.onerror = () => stop('failed');
      worker.current.postMessage(job);
    } catch {
      // In a sandboxed frame, the constructor throws.
      stop('failed');
    }
  }
  return { state, start, stop };
}
