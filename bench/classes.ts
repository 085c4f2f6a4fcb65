import { setTimeout as sleep } from 'node:timers/promises';
import { allSequences } from '../src/colours/sequence.ts';
import { MOST_PUPILS, POLL_MS } from '../src/lesson/lesson.ts';
import { gamesIn, sumOutcomes } from '../src/lesson/outcomes.ts';
import type { ClassSummary } from '../src/lesson/schemas.ts';
import { at, range } from '../src/shared/lists.ts';
import { DATABASES, openHome } from './homes.ts';
import { compare, type Figure, timed } from './measure.ts';
import { startSite } from './servers.ts';

const GAMES_EACH = 10;
const PICKS = allSequences(3);

interface Room {
  readonly url: string;
  readonly pupils: readonly string[];
}

/** Any error ends the benchmark. */
async function ask(url: string, token?: string, body?: object): Promise<ClassSummary> {
  const response = await fetch(url, {
    headers: token ? { authorization: `Bearer ${token}` } : {},
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  if (!response.ok) throw new Error(`${response.status} from ${url}`);
  return (await response.json()) as ClassSummary;
}

const gamesOf = ({ results }: ClassSummary): number =>
  gamesIn(sumOutcomes(results.map(({ outcomes }) => outcomes)));

async function openRoom(origin: string, size: number): Promise<Room> {
  const { code, token } = await ask(`${origin}/api/classes`, undefined, {});
  const url = `${origin}/api/classes/${code}`;
  const joined = await Promise.all(range(size).map(() => ask(`${url}/pupils`, undefined, {})));
  await ask(`${url}/stage`, token, { stage: 'you-first' });
  return { url, pupils: joined.map((view) => view.token ?? '') };
}

/** Everyone plays and polls at once. Gives the longest from a pupil's reply to the board's showing it. */
async function playRound({ url, pupils }: Room, count: number): Promise<number> {
  const replies: [version: number, time: number][] = [];
  const shown: typeof replies = [];
  let isPlaying = true;
  async function follow(pause: number, token?: string): Promise<void> {
    for (let isLast = false; !isLast; await sleep(isLast ? 0 : pause)) {
      isLast = !isPlaying;
      const { version } = await ask(`${url}?brief=${Boolean(token)}`, token);
      if (!token) shown.push([version, performance.now()]);
    }
  }
  async function play(token: string, pupil: number): Promise<void> {
    for (let played = 0; played < GAMES_EACH; played += count) {
      const user = at(PICKS, pupil % PICKS.length);
      const { version } = await ask(`${url}/games?brief=true`, token, { played, user, count });
      replies.push([version, performance.now()]);
    }
  }
  await Promise.all([
    follow(POLL_MS.board),
    ...pupils.map((token) => follow(POLL_MS.phone, token)),
    Promise.all(pupils.map(play)).finally(() => {
      isPlaying = false;
    }),
  ]);
  const shownAt = (version: number): number =>
    shown.find(([seen]) => seen >= version)?.[1] ?? Number.POSITIVE_INFINITY;
  return Math.max(...replies.map(([version, time]) => shownAt(version) - time));
}

export async function* classes(): AsyncGenerator<Figure> {
  for (const kind of DATABASES) {
    await using home = await openHome(kind);
    await using site = await startSite(home);
    const rooms = [
      await openRoom(site.origin, MOST_PUPILS),
      await openRoom(site.origin, MOST_PUPILS),
    ];
    const small = await openRoom(site.origin, PICKS.length);
    await playRound(small, GAMES_EACH);
    const waits = [await playRound(at(rooms, 0), GAMES_EACH), await playRound(at(rooms, 1), 1)];
    const counted = await Promise.all(rooms.map(async ({ url }) => gamesOf(await ask(url))));
    yield {
      name: `Games counted, 300 pupils at once, in tens and singly, ${kind}`,
      baselineName: 'played',
      unit: 'games',
      value: at(counted, 0) + at(counted, 1),
      baseline: 2 * MOST_PUPILS * GAMES_EACH,
      atLeast: 1,
      atMost: 1,
    };
    yield {
      name: `Slowest result to reach the board, ${kind}`,
      baselineName: 'the limit',
      unit: 'ms',
      value: Math.max(...waits),
      baseline: 2000,
      atMost: 1,
    };
    const poll = ({ url }: Room): ReturnType<typeof timed> => timed(() => ask(url));
    yield {
      name: `A poll of a class with 3,000 games, ${kind}`,
      baselineName: 'with 80',
      unit: 'ms',
      atMost: 1.2,
      ...(await compare(201, poll(at(rooms, 0)), poll(small))),
    };
  }
}
