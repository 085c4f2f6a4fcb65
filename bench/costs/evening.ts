import { parseSeed } from '../../src/cards/seed.ts';
import { type Stream, seededStream } from '../../src/cards/stream.ts';
import type { FinishedTableView, TableView } from '../../src/cheat/tables/schemas.ts';
import type { SeatToken } from '../../src/cheat/ui/tables/own-seat.ts';
import { type TableUpdate, tablePoller } from '../../src/cheat/ui/tables/polling.ts';
import { moveFor, NAMES } from '../table-players.ts';
import type { MeteredSite } from './metered-site.ts';

// Four friends play one game after another for two hours, and each of them opens every replay.

const EVENING_MS = 2 * 3_600_000;
/** The least time that a player takes, in milliseconds. The most is three times as long. */
const THINKING = { play: 3000, call: 1000 } as const;
const BETWEEN_GAMES_MS = 90_000;
const ignore = (): void => undefined;

type Send = ReturnType<typeof tablePoller>['send'];

const randomBelow = seededStream(parseSeed('evening'), 'people');

export function thinkingMs(awaiting: 'play' | 'call', stream: Stream): number {
  return THINKING[awaiting] + stream(2 * THINKING[awaiting]);
}

async function move({ timeline }: MeteredSite, view: TableView, send: Send): Promise<void> {
  const { awaiting, turn } = view;
  if (!awaiting) return;
  await timeline.sleep(thinkingMs(awaiting, randomBelow));
  await send('/moves', { turn, since: turn, ...moveFor(view, randomBelow) });
}

/** Plays one seat's game. Resolves with the rematch's code, unless the evening is over. */
function playGame(site: MeteredSite, seatToken: SeatToken): Promise<string | undefined> {
  return new Promise((finish) => {
    const done = new Set<string>();
    async function openReplay({ permalink, seat, host }: FinishedTableView): Promise<void> {
      const isLast = site.now() > EVENING_MS;
      await site.open(new URL(permalink).pathname);
      if (isLast) return finish(undefined);
      await site.timeline.sleep(BETWEEN_GAMES_MS);
      if (seat === host) await poller.send('/rematch', {});
    }
    function onUpdate({ view }: TableUpdate): void {
      const moment = `${view.turn} ${view.awaiting} ${view.rematch}`;
      if (done.has(moment)) return;
      done.add(moment);
      if (view.rematch) {
        poller.end();
        finish(view.rematch);
      } else void (view.status === 'finished' ? openReplay(view) : move(site, view, poller.send));
    }
    const poller = tablePoller(seatToken, { onUpdate, onProblem: ignore, onQuiet: ignore }, site);
    void poller.run();
  });
}

/** Resolves when the evening's last game ends. The pages playAllGames open and go on polling. */
export async function playEvening(site: MeteredSite): Promise<void> {
  async function playAllGames({ code, token }: TableView): Promise<void> {
    await site.open(`/t/${code}`);
    let next: string | undefined = code;
    while (next) next = await playGame(site, { code: next, token });
  }

  const host = await site.ask<TableView>('/api/cheat/tables', { name: NAMES[0] });
  const path = `/api/cheat/tables/${host.code}`;
  const guests = NAMES.slice(1).map((name) => site.ask<TableView>(`${path}/players`, { name }));
  const players = [host, ...(await Promise.all(guests))].map(playAllGames);
  await site.timeline.sleep(BETWEEN_GAMES_MS);
  await site.ask(`${path}/start`, {}, { token: host.token });
  await Promise.race(players);
}
