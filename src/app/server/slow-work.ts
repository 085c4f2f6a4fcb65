import type { ReplayJobs } from '../../cheat/api/replay-jobs.ts';
import { BODY_LIMIT, readBody } from '../../shared/http/body.ts';
import type { HostContext } from '../../shared/http/context.ts';
import type { Job } from './function-thread.ts';
import { functionNameFor } from './functions.ts';
import { Lane } from './lane.ts';

/** Threads for the work that on Netlify would have a function to itself. */
export interface SlowLanes extends Required<Pick<HostContext, 'offload'>> {
  readonly replayJobs: ReplayJobs;
  close(): Promise<unknown>;
}

export function openLanes(): SlowLanes {
  const lanes = {
    pictures: new Lane(),
    odds: new Lane(),
    reading: new Lane(),
    replays: new Lane(),
  };
  return {
    async offload({ lane, bodyLimit = BODY_LIMIT }, { request, url, host }) {
      const job: Job = {
        name: functionNameFor(url.pathname) ?? 'pages',
        url: request.url,
        method: request.method,
        headers: [...request.headers],
        body: request.method === 'POST' ? await readBody(request, bodyLimit) : null,
        host: { publicOrigin: host.publicOrigin, without: host.without },
      };
      const { body, ...init } = await lanes[lane].run('respond', job);
      return new Response(body, init);
    },
    replayJobs: {
      review: (record) => lanes.replays.run('review', record),
      draw: (drawing) => lanes.replays.run('draw', drawing),
    },
    close: () => Promise.all(Object.values(lanes).map((lane) => lane.close())),
  };
}
