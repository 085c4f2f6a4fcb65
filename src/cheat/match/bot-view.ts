import { at } from '../../shared/lists.ts';
import { type EndFields, endFields, type SeatFields, seatFields, seatReports } from '../reports.ts';
import { isOver, type Seat } from '../rules.ts';
import type { SeatReport } from '../schemas.ts';
import { awaitedMove } from '../view.ts';
import { type BotGame, botAt } from './bot-game.ts';

interface LiveFields {
  readonly status: 'playing';
  /** A bot in a match is sent no view with `null`, but the library can show one. */
  readonly awaiting: 'play' | 'call' | null;
  readonly seats: readonly SeatReport[];
}

/** The API's view, less the fields that would give away a deal that is to be played again. */
export type BotView = SeatFields &
  (LiveFields | ({ readonly status: 'finished'; readonly awaiting: null } & EndFields));

export function botViewOf(game: BotGame, seat: Seat): BotView {
  const { level, seed, state } = game;
  const solo = { level, seed, state, seat, ranked: false, ...at(game.progress, seat) };
  if (isOver(state)) {
    const end = endFields(solo);
    const seats = nameOtherBots(game, seat, end.seats);
    return { status: 'finished', awaiting: null, ...seatFields(solo), ...end, seats };
  }
  const seats = nameOtherBots(game, seat, seatReports(solo));
  return { status: 'playing', awaiting: awaitedMove(state, seat), ...seatFields(solo), seats };
}

/** The API knows of one player, and would name the rest as computer players. */
function nameOtherBots<Report extends SeatReport>(
  game: BotGame,
  viewer: Seat,
  reports: readonly Report[],
): Report[] {
  return reports.map((report, seat) => {
    const bot = botAt(game, seat);
    if (bot === undefined || seat === viewer) return report;
    return { ...report, name: `Bot ${bot + 1}`, human: true };
  });
}
