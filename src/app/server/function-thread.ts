import { constants, getPriority, setPriority } from 'node:os';
import type { PlayOutJobs } from '../../cheat/api/play-out.ts';
import type { ReplayJobs } from '../../cheat/api/replay-jobs.ts';
import type { HostContext } from '../../shared/http/context.ts';

// Only on Linux has a thread a priority of its own. Elsewhere this would slow the whole server.
if (process.platform === 'linux')
  setPriority(Math.min(constants.priority.PRIORITY_LOW, getPriority() + 10));

// A thread loads only what it is asked for.
const FUNCTIONS = {
  check: () => import('../../../netlify/functions/check.ts'),
  colours: () => import('../../../netlify/functions/colours.ts'),
  cheat: () => import('../../../netlify/functions/cheat.ts'),
  openapi: () => import('../../../netlify/functions/openapi.ts'),
  pages: () => import('../../../netlify/functions/pages.ts'),
  preview: () => import('../../../netlify/functions/preview.ts'),
};

async function loadReplayJobs(): Promise<ReplayJobs> {
  const { replayJobs } = await import('../../cheat/api/replay-work.tsx');
  return replayJobs((await import('../render-page.tsx')).renderPage);
}

/** A request in a form that can cross between threads. */
export interface Job {
  readonly name: keyof typeof FUNCTIONS;
  readonly url: string;
  readonly method: string;
  readonly headers: [string, string][];
  readonly body: Uint8Array<ArrayBuffer> | null;
  readonly host: Pick<HostContext, 'publicOrigin' | 'without'>;
}

export interface JobResult extends Pick<Job, 'headers' | 'body'> {
  readonly status: number;
}

export async function respond({ name, url, host, ...init }: Job): Promise<JobResult> {
  const { default: app } = await FUNCTIONS[name]();
  const response = await app(new Request(url, init), host);
  const body = response.body && new Uint8Array(await response.arrayBuffer());
  return { status: response.status, headers: [...response.headers], body };
}

export const review: ReplayJobs['review'] = async (source) =>
  (await loadReplayJobs()).review(source);
export const draw: ReplayJobs['draw'] = async (drawing) => (await loadReplayJobs()).draw(drawing);

export const playOutGame: PlayOutJobs['game'] = async (game) =>
  (await import('../../cheat/api/play-out.ts')).PLAY_OUT.game(game);
export const playOutTable: PlayOutJobs['table'] = async (table) =>
  (await import('../../cheat/api/play-out.ts')).PLAY_OUT.table(table);
