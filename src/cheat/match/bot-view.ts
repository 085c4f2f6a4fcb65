import { at } from '../../shared/lists.ts';
import { gameView } from '../reports.ts';
import { isOver, type Seat } from '../rules.ts';
import type { FinishedView, GameView, SeatReport } from '../schemas.ts';
import { type BotGame, botAt } from './bot-game.ts';

type Secret = 'id' | 'seed' | 'commitment' | 'permalink';

/** While a game goes on, only the library can show the view of a seat that is not awaited. */
type LiveBotView = Omit<Exclude<GameView, FinishedView>, Secret | 'awaiting'> & {
  readonly awaiting: 'play' | 'call' | null;
};

/** The API's view, less the fields that would give away a deal that is played again. */
export type BotView = LiveBotView | Omit<FinishedView, Secret>;

export function botViewOf(game: BotGame, seat: Seat): BotView {
  const { level, state } = game;
  const solo = { level, seed: game.seed, state, seat, ranked: false, ...at(game.progress, seat) };
  const full = gameView(solo, '', '');
  if (full.status === 'playing') {
    const { id, commitment, ...view } = full;
    return { ...view, seats: nameOtherBots(game, seat, view.seats) };
  }
  const { id, commitment, seed, permalink, ...view } = full;
  const seats = nameOtherBots(game, seat, view.seats);
  if (isOver(state)) return { ...view, seats };
  // The API takes a seat that is not awaited to have finished, and tells it who cheated.
  const { earnsScore, slowerCalls, ...live } = view;
  const reports = seats.map(({ name, human, cards, place }) => ({ name, human, cards, place }));
  return { ...live, status: 'playing', seats: reports };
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
