import { useEffect, useRef, useState } from 'preact/hooks';
import type { Experiment, Progress } from '../../colours/experiment.ts';

/** To the worker: play the games, or with `csvOrigin` write them out. */
export interface Job {
  readonly experiment: Experiment;
  readonly csvOrigin?: string;
}

export interface Run extends Progress {
  readonly experiment: Experiment;
}

export interface Lab {
  readonly run: Run | undefined;
  readonly state: 'idle' | 'playing' | 'writing' | 'failed';
  start(experiment: Experiment): void;
  cancel(): void;
  download(experiment: Experiment, origin: string): void;
}

/** Runs experiments in a worker, one job at a time, so that the page stays alive. */
export function useLab(workerUrl: string): Lab {
  const worker = useRef<Worker>();
  const [run, setRun] = useState<Run>();
  const [state, setState] = useState<Lab['state']>('idle');
  useEffect(() => () => worker.current?.terminate(), []);

  function stop(next: Lab['state']): void {
    worker.current?.terminate();
    setState(next);
  }

  function begin<T>(job: Job, onReport: (report: T) => void): void {
    stop(job.csvOrigin ? 'writing' : 'playing');
    worker.current = new Worker(workerUrl, { type: 'module' });
    worker.current.onmessage = ({ data }: MessageEvent<T>) => onReport(data);
    worker.current.onerror = () => stop('failed');
    worker.current.postMessage(job);
  }

  function start(experiment: Experiment): void {
    setRun({ experiment, played: 0, counts: { user: 0, computer: 0, draw: 0 }, curve: [] });
    begin<Progress>({ experiment }, (progress) => {
      setRun({ experiment, ...progress });
      if (progress.played === experiment.games) stop('idle');
    });
  }

  function download(experiment: Experiment, csvOrigin: string): void {
    begin<Blob>({ experiment, csvOrigin }, (file) => {
      saveFile(file, `same-deal-${experiment.user}-${experiment.computer}.csv`);
      stop('idle');
    });
  }

  return { run, state, start, cancel: () => stop('idle'), download };
}

function saveFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
