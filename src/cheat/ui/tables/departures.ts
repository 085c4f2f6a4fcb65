import { at } from '../../../shared/lists.ts';
import { isolate, plural } from '../../../shared/words.ts';
import type { Seat } from '../../rules.ts';
import type { TableView } from '../../tables/schemas.ts';

// The questions that are asked before someone loses a seat for good.

export function questionToRemove(view: TableView, seat: Seat): string {
  const effect =
    view.status === 'waiting'
      ? 'Their seat becomes free. They can watch, but cannot join this game again from the same browser.'
      : `${handLeft(view, seat, 'their')}They can watch, but cannot take the seat back, and a rematch leaves them out.`;
  const { name } = at(view.seats, seat);
  return `Remove ${isolate(name)}? ${effect}${scoreLost(view, seat, 'They')}`;
}

/** There is no question before the first deal, when there is nothing to lose. */
export function questionToLeave(view: TableView): string | undefined {
  const { status, round, seat } = view;
  if (seat === null || (status === 'waiting' && round === 1)) return undefined;
  const effect =
    status === 'waiting'
      ? 'Your seat becomes free.'
      : `${handLeft(view, seat, 'your')}You cannot take the seat back, and a rematch leaves you out.`;
  return `Leave the table? ${effect}${scoreLost(view, seat, 'You')}`;
}

function handLeft({ status, seats }: TableView, seat: Seat, whose: string): string {
  const isIn = status === 'playing' && at(seats, seat).place === null;
  return isIn ? `A computer plays out ${whose} hand. ` : '';
}

function scoreLost({ round, seats }: TableView, seat: Seat, who: string): string {
  const { wins } = at(seats, seat);
  if (wins > 0) return ` ${who} lose ${plural(wins, 'win')} from the running score.`;
  return round > 1 ? ` ${who} drop out of the running score.` : '';
}
