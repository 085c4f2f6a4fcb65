import { constants, getPriority, setPriority } from 'node:os';
import type { ReplayJobs } from '../../cheat/api/replay-jobs.ts';

// Only on Linux has a thread a priority of its own. Elsewhere this would slow the whole server.
if (process.platform === 'linux')
  setPriority(Math.min(constants.priority.PRIORITY_LOW, getPriority() + 10));

// A thread loads only what it is asked for.
const FUNCTIONS = {
  check: () => import('../../../netlify/functions/check.ts'),
  colours: () => import('../../../netlify/functions/colours.ts'),
  pages: () => import('../../../netlify/functions/pages.ts'),
  preview: () => import('../../../netlify/functions/preview.ts'),
};
const replayJobs = async (): Promise<ReplayJobs> =>
  (await import('../../cheat/api/replay-work.tsx')).replayJobs;

/** A request, and its reply, in forms that can cross between threads. */
export interface Job {
  readonly name: keyof typeof FUNCTIONS;
  readonly url: string;
  readonly method: string;
  readonly headers: [string, string][];
  readonly body: Uint8Array<ArrayBuffer> | null;
  readonly publicOrigin: string | undefined;
}

export interface Done extends Pick<Job, 'headers' | 'body'> {
  readonly status: number;
}

export async function respond({ name, url, publicOrigin, ...init }: Job): Promise<Done> {
  const { default: app } = await FUNCTIONS[name]();
  const response = await app(new Request(url, init), { publicOrigin });
  const body = response.body && new Uint8Array(await response.arrayBuffer());
  return { status: response.status, headers: [...response.headers], body };
}

export const review: ReplayJobs['review'] = async (record) => (await replayJobs()).review(record);
export const draw: ReplayJobs['draw'] = async (drawing) => (await replayJobs()).draw(drawing);
