import { at } from '../../../shared/lists.ts';
import { plural } from '../../../shared/words.ts';
import { YOU } from '../../levels.ts';
import type { Replay, Standing } from '../../schemas.ts';

/** Anyone may be watching, so a solo game’s human is not "You" here. */
export function seatsOf({ seats, shared }: Replay, player = 'Player'): Standing[] {
  return seats.map((seat) => (seat.name === YOU && !shared ? { ...seat, name: player } : seat));
}

export function winnerOf(seats: readonly Standing[]): Standing {
  return at(
    seats,
    seats.findIndex((seat) => seat.place === 1),
  );
}

/** Returns words such as `84 turns and 19 bluffs`. */
export function summaryOf({ moves }: Replay): string {
  const bluffs = moves.filter((move) => move.cheat).length;
  return `${plural(moves.length, 'turn')} and ${plural(bluffs, 'bluff')}`;
}
