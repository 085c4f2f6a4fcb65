import type { Seed } from '../cards/seed.ts';
import { pick, type Stream, seededStream } from '../cards/stream.ts';
import { IllegalMove } from './illegal-move.ts';
import type { Player } from './players/player.ts';
import { isOver, mayCall, type Play, reduce, type Seat, type Table } from './rules.ts';
import { viewOf } from './view.ts';

/** What a player can do. */
export type Move = ({ readonly type: 'play' } & Play) | { readonly type: 'call' | 'pass' };

/** Runs the computer players' side of a game. It alone holds the seed. */
export interface Dealer {
  readonly seed: Seed;
  /** By seat. `null` is a human's. */
  readonly players: readonly (Player | null)[];
}

/** Makes a seat's move. A call or a pass settles the play, so send it once no other human is awaited. */
export function act(dealer: Dealer, table: Table, seat: Seat, move: Move): Table {
  if (move.type === 'play') return reduce(table, { ...move, type: 'lay', seat });
  if (table.open && !mayCall(table).includes(seat)) throw new IllegalMove({ code: 'may-not-call' });
  return askForCalls(dealer, table, move.type === 'call' ? [seat] : []);
}

/** Plays on until a human is needed or the game is over. */
export function playOn(dealer: Dealer, start: Table): Table {
  let table = start;
  while (!isOver(table)) {
    const player = dealer.players[table.seat];
    if (table.open) {
      if (mayCall(table).some((seat) => !dealer.players[seat])) break;
      table = askForCalls(dealer, table, []);
    } else {
      if (!player) break;
      table = layBy(player, dealer, table);
    }
  }
  return table;
}

/** Has a computer player make the play that is due. */
export function layBy(player: Player, dealer: Dealer, table: Table): Table {
  const play = player.play(viewOf(table, table.seat), streamFor(dealer, table, 'play'));
  return reduce(table, { type: 'lay', seat: table.seat, ...play });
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
