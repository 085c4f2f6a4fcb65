import { BODY_LIMIT, readBody } from '../../shared/http/body.ts';
import type { HostContext } from '../../shared/http/context.ts';
import type { Job } from './function-thread.ts';
import { functionNameFor } from './functions.ts';
import { Lane } from './lane.ts';

/** Two tasks for each pupil in a class of thirty, or in a school of a thousand. */
const CLASS_QUEUE = 64;
const SCHOOL_QUEUE = 2000;

/** Threads for the work that on Netlify would have a function to itself. */
export interface SlowLanes
  extends Required<Pick<HostContext, 'offload' | 'replayJobs' | 'playOut'>> {
  close(): Promise<unknown>;
}

export function openLanes(): SlowLanes {
  const lanes = {
    pictures: new Lane(CLASS_QUEUE),
    odds: new Lane(CLASS_QUEUE),
    reading: new Lane(CLASS_QUEUE),
    replays: new Lane(CLASS_QUEUE),
    brief: new Lane(SCHOOL_QUEUE),
    games: new Lane(SCHOOL_QUEUE),
    tables: new Lane(SCHOOL_QUEUE),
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
      review: (source) => lanes.replays.run('review', source),
      draw: (drawing) => lanes.replays.run('draw', drawing),
    },
    playOut: {
      game: (game) => lanes.games.run('playOutGame', game),
      table: (table) => lanes.tables.run('playOutTable', table),
    },
    close: () => Promise.all(Object.values(lanes).map((lane) => lane.close())),
  };
}
