import { type Remote, wrap } from 'comlink';
import type { ApiResult } from '../../../shared/ui/client.ts';
import type { Engine } from './engine.ts';

const NOT_LOADED = {
  message: 'The game could not be loaded. Check your connection, or reload the page.',
  canRetry: true,
};

interface RunningEngine {
  readonly remote: Remote<Engine>;
  /** It rejects if the worker's script does not load, which would leave a call unanswered. */
  readonly failure: Promise<never>;
}

let running: RunningEngine | undefined;

/** Calls the engine, and starts it if need be. Like `fetchJson`, it never throws. */
export async function askEngine<T>(
  ask: (engine: Remote<Engine>) => Promise<ApiResult<T>>,
): Promise<ApiResult<T>> {
  try {
    running ??= startEngine();
    return await Promise.race([ask(running.remote), running.failure]);
  } catch {
    // A worker remembers a script that failed to load, so a retry needs a new one.
    running = undefined;
    return { ok: false, problem: NOT_LOADED };
  }
}

function startEngine(): RunningEngine {
  const url = document.querySelector<HTMLElement>('[data-engine]')?.dataset['engine'] ?? '';
  const worker = new Worker(url, { type: 'module' });
  const failure = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  return { remote: wrap<Engine>(worker), failure };
}
