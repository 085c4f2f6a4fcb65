import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseSeed } from '../src/cards/seed.ts';
import { seededStream } from '../src/cards/stream.ts';
import type { Move } from '../src/cheat/dealer.ts';
import { ofRank } from '../src/cheat/hand.ts';
import type { TableView } from '../src/cheat/tables/schemas.ts';
import { at } from '../src/shared/lists.ts';

// Four brisk people at one table, who poll as the page does.

export const NAMES = ['Ada', 'Bo', 'Cy', 'Di'];
/** The least time that they take, in milliseconds. The most is three times that. */
const THINKING = { play: 1000, call: 400 } as const;
const CALLS_ONE_IN = 20;

const agent = new Agent({ keepAlive: true, timeout: 2000 });

export interface Seated {
  readonly url: string;
  readonly token: string | undefined;
}

/** A play or a call, which the other screens are to show. */
interface Sent {
  readonly seat: number | null;
  readonly version: number;
  readonly sentAt: number;
  readonly storedAt: number;
}

interface Poll {
  readonly version: number;
  readonly askedAt: number;
  readonly shownAt: number;
}

export interface Played {
  /** For each move and other screen: from sending it to that screen's having it. */
  readonly delays: number[];
  /** And the polls that the screen began after it was stored, up to the one that had it. */
  readonly polls: number[];
}

/** Gives nothing for a 204, or for a move that came too late. Any other failure ends the benchmark. */
export async function ask(
  { url, token }: Seated,
  path: string,
  body?: object,
): Promise<TableView | undefined> {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  // `fetch` would take more of the machine than the server does.
  const sending = request(url + path, { method: body ? 'POST' : 'GET', headers, agent });
  const [response] = await once(sending.end(JSON.stringify(body)), 'response');
  const [status, reply] = [response.statusCode, await text(response)];
  if (status === 204 || (status === 409 && path === '/moves')) return undefined;
  if (status >= 300) throw new Error(`${status} from ${url + path}`);
  return JSON.parse(reply);
}

export async function gather(origin: string, terms: object): Promise<Seated[]> {
  const tables = { url: `${origin}/api/cheat/tables`, token: undefined };
  const host = await ask(tables, '', { name: NAMES[0], ...terms });
  const url = `${tables.url}/${host?.code}`;
  const seats = [{ url, token: host?.token }];
  for (const name of NAMES.slice(1)) {
    seats.push({ url, token: (await ask({ ...tables, url }, '/players', { name }))?.token });
  }
  await ask(at(seats, 0), '/start', {});
  return seats;
}

/** The rank that is held most, padded to three cards with others. */
function playFor({ hand, ranks }: TableView): Move {
  const held = hand ?? [];
  const rank = at(
    ranks.toSorted((a, b) => ofRank(held, b).length - ofRank(held, a).length),
    0,
  );
  return { type: 'play', rank, cards: [...new Set([...ofRank(held, rank), ...held])].slice(0, 3) };
}

export function moveFor(view: TableView, randomBelow: (n: number) => number): Move {
  if (view.awaiting === 'play') return playFor(view);
  return { type: randomBelow(CALLS_ONE_IN) ? 'pass' : 'call' };
}

/** Plays a whole game. */
export async function playOut(seats: readonly Seated[], seed: string): Promise<Played> {
  const randomBelow = seededStream(parseSeed(seed), 'people');
  const sent: Sent[] = [];

  async function answer(seated: Seated, view: TableView, wanted: 'play' | 'call'): Promise<void> {
    await sleep(THINKING[wanted] + randomBelow(2 * THINKING[wanted]));
    const move = moveFor(view, randomBelow);
    const sentAt = performance.now();
    const after = await ask(seated, '/moves', { turn: view.turn, ...move });
    if (!after || move.type === 'pass') return;
    sent.push({ seat: view.seat, version: after.version, sentAt, storedAt: performance.now() });
  }

  async function follow(seated: Seated): Promise<Poll[]> {
    const polls: Poll[] = [];
    const answers = new Map<number, Promise<void>>();
    let view: TableView | undefined;
    while (view?.status !== 'finished') {
      const askedAt = performance.now();
      view = (await ask(seated, `?after=${view?.version ?? ''}&wait=20`)) ?? view;
      if (!view) continue;
      polls.push({ version: view.version, askedAt, shownAt: performance.now() });
      if (view.awaiting && !answers.has(view.turn)) {
        answers.set(view.turn, answer(seated, view, view.awaiting));
      }
      if (view.pollMs > 0) await sleep(view.pollMs);
    }
    await Promise.all(answers.values());
    return polls;
  }

  const screens = await Promise.all(seats.map(follow));
  const arrivals = screens.flatMap((polls, seat) =>
    sent.filter((move) => move.seat !== seat).map((move) => arrivalOf(move, polls)),
  );
  return { delays: arrivals.map(([delay]) => delay), polls: arrivals.map(([, polls]) => polls) };
}

function arrivalOf(
  { version, sentAt, storedAt }: Sent,
  polls: readonly Poll[],
): [delay: number, polls: number] {
  const first = polls.findIndex((poll) => poll.version >= version);
  const needed = polls.slice(0, first + 1).filter(({ askedAt }) => askedAt > storedAt);
  return [at(polls, first).shownAt - sentAt, needed.length];
}
