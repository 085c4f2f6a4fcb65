import { useEffect, useRef, useState } from 'preact/hooks';
import type { Experiment, Progress } from '../../colours/odds/experiment.ts';
import { saveFile } from '../site/browser.ts';

/** To the worker: play the games, or with `csvOrigin` write them out. */
export interface Job {
  readonly experiment: Experiment;
  readonly csvOrigin?: string;
}

export interface Run extends Progress {
  readonly experiment: Experiment;
}

type State = 'idle' | 'busy' | 'failed';

export interface Lab {
  readonly run: Run | undefined;
  readonly playing: State;
  readonly writing: State;
  start(experiment: Experiment): void;
  cancel(): void;
  download(experiment: Experiment, origin: string): void;
}

/** Runs experiments off the page's thread. A download has a worker of its own, so nothing interrupts it. */
export function useLab(workerUrl: string): Lab {
  const [run, setRun] = useState<Run>();
  const player = useWorker<Progress>(workerUrl);
  const writer = useWorker<Blob>(workerUrl);

  function start(experiment: Experiment): void {
    setRun({ experiment, played: 0, counts: { user: 0, computer: 0, draw: 0 }, curve: [] });
    player.begin({ experiment }, (progress) => {
      setRun({ experiment, ...progress });
      if (progress.played === experiment.games) player.stop();
    });
  }

  function download(experiment: Experiment, csvOrigin: string): void {
    writer.begin({ experiment, csvOrigin }, (file) => {
      saveFile(file, `same-deal-${experiment.user}-${experiment.computer}.csv`);
      writer.stop();
    });
  }

  // A run that ended before its first report has nothing to show.
  const shown = player.state === 'busy' || run?.played ? run : undefined;
  return {
    run: shown,
    playing: player.state,
    writing: writer.state,
    start,
    cancel: () => player.stop(),
    download,
  };
}

interface Hand<Report> {
  readonly state: State;
  begin(job: Job, onReport: (report: Report) => void): void;
  stop(): void;
}

function useWorker<Report>(url: string): Hand<Report> {
  const worker = useRef<Worker>();
  const [state, setState] = useState<State>('idle');
  useEffect(() => () => worker.current?.terminate(), []);

  function stop(next: State = 'idle'): void {
    worker.current?.terminate();
    setState(next);
  }

  function begin(job: Job, onReport: (report: Report) => void): void {
    stop('busy');
    worker.current = new Worker(url, { type: 'module' });
    worker.current.onmessage = ({ data }: MessageEvent<Report>) => onReport(data);
    worker.current.onerror = () => stop('failed');
    worker.current.postMessage(job);
  }
  return { state, begin, stop };
}
