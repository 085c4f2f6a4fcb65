import type { Seed } from '../cards/seed.ts';
import { pick, type Stream, seededStream } from '../cards/stream.ts';
import type { Player } from './players/player.ts';
import { isOver, mayCall, reduce, type Seat, type Table } from './rules.ts';
import { viewOf } from './view.ts';

/** Runs the computer players' side of a game. It alone holds the seed. */
export interface Dealer {
  readonly seed: Seed;
  /** By seat. `null` is the human's. */
  readonly players: readonly (Player | null)[];
}

/** Plays on until the human is needed or the game is over. */
export function playOn(dealer: Dealer, start: Table): Table {
  let table = start;
  while (!isOver(table)) {
    const player = dealer.players[table.seat];
    if (table.open) {
      if (mayCall(table).some((seat) => !dealer.players[seat])) break;
      table = askForCalls(dealer, table, []);
    } else {
      if (!player) break;
      const play = player.play(viewOf(table, table.seat), streamFor(dealer, table, 'play'));
      table = reduce(table, { type: 'lay', ...play });
    }
  }
  return table;
}

/** Asks each computer player, draws the quickest of those and of `calling`, and settles the play. */
export function askForCalls(dealer: Dealer, table: Table, calling: readonly Seat[]): Table {
  const callers = [...calling, ...mayCall(table).filter((seat) => calls(dealer, table, seat))];
  const caller = callers.length > 0 ? pick(callers, streamFor(dealer, table, 'quickest')) : null;
  return reduce(table, { type: 'settle', caller });
}

function calls(dealer: Dealer, table: Table, seat: Seat): boolean {
  const player = dealer.players[seat];
  if (!player) return false;
  const view = viewOf(table, seat);
  const below = streamFor(dealer, table, `call-${seat}`);
  return view.claim !== null && player.calls(view, view.claim, below);
}

/** Each decision has a stream of its own, so a resumed game needs no record of past draws. */
function streamFor({ seed }: Dealer, table: Table, decision: string): Stream {
  return seededStream(seed, `cheat-${table.turns.length}-${decision}`);
}
