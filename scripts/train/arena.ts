import { PACK } from '../../src/cards/card.ts';
import { shuffle } from '../../src/cards/shuffle.ts';
import { pick, type Stream } from '../../src/cards/stream.ts';
import type { Rules } from '../../src/cheat/house-rules.ts';
import type { NumericClaim } from '../../src/cheat/players/expert/habits.ts';
import { Notebook, toNumericClaim } from '../../src/cheat/players/expert/notebook.ts';
import { type Policy, playerOf } from '../../src/cheat/players/expert/policy.ts';
import type { Player } from '../../src/cheat/players/player.ts';
import {
  claimable,
  dealHands,
  type GameState,
  isOver,
  mayCall,
  type Play,
  reduce,
  type Seat,
} from '../../src/cheat/rules.ts';
import type { SeenTurn } from '../../src/cheat/schemas.ts';
import { lastSeenTurn, type SeatView, viewOf } from '../../src/cheat/view.ts';
import { at } from '../../src/shared/lists.ts';

/** A practice game that has gone on this long teaches nothing more. */
const MOST_TURNS = 400;

/** Plays one seat of a practice game. It may use hidden cards only to assess its moves afterwards. */
interface SeatAgent {
  play(state: GameState): Play;
  calls(state: GameState, claim: NumericClaim): boolean;
  /** This is called after each turn is settled. */
  see(turn: SeenTurn): void;
}

export type AgentFactory = (state: GameState, seat: Seat) => SeatAgent;

/** Plays a game by the real rules. For speed, each seat is told of a turn once, not in every view. */
export function practise(
  rules: Rules,
  factories: readonly AgentFactory[],
  randomBelow: Stream,
): GameState {
  let state = dealHands(shuffle(PACK, randomBelow), rules);
  const agents = factories.map((agentFactory, seat) => agentFactory(state, seat));
  while (!isOver(state) && state.turns.length < MOST_TURNS) {
    const { seat } = state;
    const { rank, cards } = at(agents, seat).play(state);
    const laid = reduce(state, { type: 'lay', seat, rank, cards });
    const claim = toNumericClaim({ seat, rank, count: cards.length });
    const callers = mayCall(laid).filter((other) => at(agents, other).calls(laid, claim));
    state = reduce(laid, {
      type: 'settle',
      caller: callers.length ? pick(callers, randomBelow) : null,
    });
    for (const [other, agent] of agents.entries()) {
      if (!laid.placed.includes(other)) agent.see(lastSeenTurn(state, other));
    }
  }
  return state;
}

export function notebookFor(state: GameState, seat: Seat): Notebook {
  return new Notebook(state.rules, seat, at(state.hands, seat));
}

export function seatPlayer(player: Player, randomBelow: Stream): AgentFactory {
  return (_, seat) => {
    const events: SeenTurn[] = [];
    const look = (state: GameState): SeatView => {
      const view = viewOf({ ...state, turns: [] }, seat);
      return { ...view, ranks: claimable(state), events: events.concat(view.events) };
    };
    return {
      play: (state) => player.play(look(state), randomBelow),
      calls(state) {
        const view = look(state);
        return view.claim !== null && player.calls(view, view.claim, randomBelow);
      },
      see: (turn) => void events.push(turn),
    };
  };
}

export function seatPolicy(policy: Policy, randomBelow: Stream): AgentFactory {
  return (state, seat) => {
    const notes = notebookFor(state, seat);
    return seatPlayer(
      playerOf(policy, (view) => notes.catchUp(view)),
      randomBelow,
    )(state, seat);
  };
}
