import { useState } from 'preact/hooks';
import { saveFile } from '../../../shared/ui/browser.ts';
import type { Experiment, Progress } from '../../odds/experiment.ts';
import { useWorker, type WorkerState } from './use-worker.ts';

/** To the worker: play the games, or with `csvOrigin` write them out. */
export interface Job {
  readonly experiment: Experiment;
  readonly csvOrigin?: string;
}

export interface Run extends Progress {
  readonly experiment: Experiment;
}

export interface Runner {
  readonly run: Run | undefined;
  readonly playing: WorkerState;
  readonly writing: WorkerState;
  start(experiment: Experiment): void;
  /** Shows a run that was played before. */
  restore(run: Run): void;
  cancel(): void;
  download(experiment: Experiment, origin: string): void;
}

/** Runs experiments off the page's thread. A download has a worker of its own, so nothing interrupts it. */
export function useExperiment(workerUrl: string): Runner {
  const [run, setRun] = useState<Run>();
  const player = useWorker<Job, Progress>(workerUrl);
  const writer = useWorker<Job, Blob>(workerUrl);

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
    restore: setRun,
    cancel: () => player.stop(),
    download,
  };
}
