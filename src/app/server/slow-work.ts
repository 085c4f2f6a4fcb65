import type { ReplayJobs } from '../../cheat/api/replay-jobs.ts';
import { CHECK_LIMIT } from '../../marking/api/check.tsx';
import { BODY_LIMIT, readBody } from '../../shared/http/body.ts';
import type { App } from '../../shared/http/context.ts';
import { appOf } from '../create-app.ts';
import type { Job } from './function-thread.ts';
import { Lane } from './lane.ts';

/** A pack as cards is under this. A longer form holds a transcript, which is slow to read. */
export const SHORT_FORM = 2048;

/** The work that on Netlify holds up nobody else. Each kind has its lane, so a burst delays only its own. */
export interface SlowWork {
  /** The app for a request that is slow, and nothing for any other. */
  appFor(path: string, request: Request): App | undefined;
  readonly replayJobs: ReplayJobs;
  close(): Promise<unknown>;
}

export function slowWork(): SlowWork {
  const lanes = {
    pictures: new Lane(),
    odds: new Lane(),
    reading: new Lane(),
    replays: new Lane(),
  };
  const apps = {
    picture: onLane(lanes.pictures, 'preview'),
    odds: onLane(lanes.odds, 'colours'),
    check: onLane(lanes.reading, 'check', CHECK_LIMIT),
    play: onLane(lanes.reading, 'colours'),
    form: onLane(lanes.reading, 'pages'),
  };
  return {
    appFor(path, request) {
      if (path.startsWith('/api/odds')) return apps.odds;
      if (/^\/g\/.*\.png\/?$/.test(path)) return apps.picture;
      if (/^\/api\/check\/?$/.test(path)) return apps.check;
      if (/^\/api\/play\/?$/.test(path) && isLong(request)) return apps.play;
      return /^\/(deal|ten)\/?$/.test(path) && isLong(request) ? apps.form : undefined;
    },
    replayJobs: {
      review: (record) => lanes.replays.run('review', record),
      draw: (drawing) => lanes.replays.run('draw', drawing),
    },
    close: () => Promise.all(Object.values(lanes).map((lane) => lane.close())),
  };
}

/** One that declares too much is refused unread, and by its own route, which gives the form back. */
function isLong({ url, headers }: Request): boolean {
  const declared = Number(headers.get('content-length'));
  if (declared > BODY_LIMIT.bytes) return false;
  return url.length + declared > SHORT_FORM || headers.has('transfer-encoding');
}

function onLane(lane: Lane, name: Job['name'], limit = BODY_LIMIT): App {
  return appOf(async ({ request, host: { publicOrigin } }) => {
    const { url, method } = request;
    const body = method === 'POST' ? await readBody(request, limit) : null;
    const job = { name, url, method, headers: [...request.headers], body, publicOrigin };
    const { body: made, ...init } = await lane.run('respond', job);
    return new Response(made, init);
  });
}
