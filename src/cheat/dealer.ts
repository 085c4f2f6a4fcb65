import type { Seed } from '../cards/seed.ts';
import { pick, type Stream, seededStream } from '../cards/stream.ts';
import type { Player } from './players/player.ts';
import {
  checkCaller,
  type GameState,
  isOver,
  isSkip,
  mayCall,
  type Play,
  reduce,
  type Seat,
} from './rules.ts';
import { viewOf } from './view.ts';

/** What the player on turn can do. */
export type TurnMove = ({ readonly type: 'play' } & Play) | { readonly type: 'skip' };
/** What a player can do. */
export type Move = TurnMove | { readonly type: 'call' | 'pass' };

export function isTurnMove(move: Move): move is TurnMove {
  return move.type === 'play' || move.type === 'skip';
}

export function moveOf({ rank, cards }: Play): TurnMove {
  return isSkip({ rank, cards }) ? { type: 'skip' } : { type: 'play', rank, cards };
}

export function takeTurn(state: GameState, seat: Seat, move: TurnMove): GameState {
  return reduce(state, move.type === 'play' ? { ...move, type: 'lay', seat } : { ...move, seat });
}

/** Runs the computer players' side of a game. It alone holds the seed. */
export interface Dealer {
  readonly seed: Seed;
  /** By seat. `null` is a human's. */
  readonly players: readonly (Player | null)[];
}

/** Makes a seat's move. A call or a pass settles the play, so send it once no other human is awaited. */
export function act(dealer: Dealer, state: GameState, seat: Seat, move: Move): GameState {
  if (isTurnMove(move)) return takeTurn(state, seat, move);
  if (state.open) checkCaller(state, seat);
  return askForCalls(dealer, state, move.type === 'call' ? [seat] : []);
}

/** Plays on until a human is needed or `isDone`, which must be true once the game is over. */
export function playOn(dealer: Dealer, start: GameState, isDone = isOver): GameState {
  let state = start;
  while (!isDone(state)) {
    const player = dealer.players[state.seat];
    if (state.open) {
      if (mayCall(state).some((seat) => !dealer.players[seat])) break;
      state = askForCalls(dealer, state, []);
    } else {
      if (!player) break;
      state = layBy(player, dealer, state);
    }
  }
  return state;
}

/** Has a computer player make the play that is due. */
export function layBy(player: Player, dealer: Dealer, state: GameState): GameState {
  const play = player.play(viewOf(state, state.seat), streamFor(dealer, state, 'play'));
  return takeTurn(state, state.seat, moveOf(play));
}

/** Asks each computer player, draws the quickest of those and of `calling`, and settles the play. */
export function askForCalls(dealer: Dealer, state: GameState, calling: readonly Seat[]): GameState {
  const callers = [...calling, ...mayCall(state).filter((seat) => calls(dealer, state, seat))];
  const caller = callers.length > 0 ? pick(callers, streamFor(dealer, state, 'quickest')) : null;
  return reduce(state, { type: 'settle', caller });
}

function calls(dealer: Dealer, state: GameState, seat: Seat): boolean {
  const player = dealer.players[seat];
  if (!player) return false;
  const view = viewOf(state, seat);
  const randomBelow = streamFor(dealer, state, `call-${seat}`);
  return view.claim !== null && player.calls(view, view.claim, randomBelow);
}

/** Each decision has a stream of its own, so a resumed game needs no record of past draws. */
function streamFor({ seed }: Dealer, state: GameState, decision: string): Stream {
  return seededStream(seed, `cheat-${state.turns.length}-${decision}`);
}
