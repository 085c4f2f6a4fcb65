import { useState } from 'preact/hooks';
import { saveFile } from '../../../shared/ui/browser.ts';
import type { Experiment, ExperimentProgress } from '../../odds/experiment.ts';
import { useWorker, type WorkerState } from './use-worker.ts';

/** The worker plays the games and reports progress, or sends a CSV if `csvOrigin` is given. */
export interface ExperimentJob {
  readonly experiment: Experiment;
  readonly csvOrigin?: string;
}

export interface ExperimentRun extends ExperimentProgress {
  readonly experiment: Experiment;
}

export interface ExperimentRunner {
  readonly run: ExperimentRun | undefined;
  readonly playing: WorkerState;
  readonly writing: WorkerState;
  start(experiment: Experiment): void;
  /** Shows a run that was played before. */
  restore(run: ExperimentRun): void;
  cancel(): void;
  download(experiment: Experiment, origin: string): void;
}

/** Runs experiments off the page's thread. A download has a worker of its own, so nothing interrupts it. */
export function useExperiment(workerUrl: string): ExperimentRunner {
  const [run, setRun] = useState<ExperimentRun>();
  const player = useWorker<ExperimentJob, ExperimentProgress>(workerUrl);
  const writer = useWorker<ExperimentJob, Blob>(workerUrl);

  function start(experiment: Experiment): void {
    setRun({ experiment, played: 0, counts: { user: 0, computer: 0, draw: 0 }, curve: [] });
    player.start({ experiment }, (progress) => {
      setRun({ experiment, ...progress });
      if (progress.played === experiment.games) player.stop();
    });
  }

  function download(experiment: Experiment, csvOrigin: string): void {
    writer.start({ experiment, csvOrigin }, (file) => {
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
