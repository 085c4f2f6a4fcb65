import { PACK } from '../../src/cards/card.ts';
import { shuffle } from '../../src/cards/shuffle.ts';
import { pick, type Stream } from '../../src/cards/stream.ts';
import type { Rules } from '../../src/cheat/house-rules.ts';
import type { Heard } from '../../src/cheat/players/expert/habits.ts';
import { hear, Notebook } from '../../src/cheat/players/expert/notebook.ts';
import { type Policy, playerOf } from '../../src/cheat/players/expert/policy.ts';
import type { Player } from '../../src/cheat/players/player.ts';
import {
  claimable,
  dealTable,
  isOver,
  mayCall,
  type Play,
  reduce,
  type Seat,
  type Table,
} from '../../src/cheat/rules.ts';
import type { SeenTurn } from '../../src/cheat/schemas.ts';
import { lastSeen } from '../../src/cheat/sightings.ts';
import { type SeatView, viewOf } from '../../src/cheat/view.ts';
import { at } from '../../src/util/lists.ts';

/** A practice game that has gone on this long teaches nothing more. */
const MOST_TURNS = 400;

/** One seat in one practice game. Only what judges its choices may look at the whole table. */
interface Sitter {
  play(table: Table): Play;
  calls(table: Table, claim: Heard): boolean;
  /** A turn has been settled. */
  see(turn: SeenTurn): void;
}

export type Seating = (table: Table, seat: Seat) => Sitter;

/** Plays by the real rules, but tells each seat of a turn once, where the dealer retells the game. */
export function practise(rules: Rules, seatings: readonly Seating[], below: Stream): Table {
  let table = dealTable(shuffle(PACK, below), rules);
  const sitters = seatings.map((seating, seat) => seating(table, seat));
  while (!isOver(table) && table.turns.length < MOST_TURNS) {
    const { seat } = table;
    const { rank, cards } = at(sitters, seat).play(table);
    const laid = reduce(table, { type: 'lay', seat, rank, cards });
    const claim = hear({ seat, rank, count: cards.length });
    const callers = mayCall(laid).filter((other) => at(sitters, other).calls(laid, claim));
    table = reduce(laid, { type: 'settle', caller: callers.length ? pick(callers, below) : null });
    for (const [other, sitter] of sitters.entries()) {
      if (!laid.placed.includes(other)) sitter.see(lastSeen(table, other));
    }
  }
  return table;
}

export function notebookFor(table: Table, seat: Seat): Notebook {
  return new Notebook(table.rules, seat, at(table.hands, seat));
}

export function seatPlayer(player: Player, below: Stream): Seating {
  return (_, seat) => {
    const events: SeenTurn[] = [];
    const look = (table: Table): SeatView => {
      const view = viewOf({ ...table, turns: [] }, seat);
      return { ...view, ranks: claimable(table), events: events.concat(view.events) };
    };
    return {
      play: (table) => player.play(look(table), below),
      calls(table) {
        const view = look(table);
        return view.claim !== null && player.calls(view, view.claim, below);
      },
      see: (turn) => void events.push(turn),
    };
  };
}

export function seatPolicy(policy: Policy, below: Stream): Seating {
  return (table, seat) => {
    const notes = notebookFor(table, seat);
    return seatPlayer(
      playerOf(policy, (view) => notes.catchUp(view)),
      below,
    )(table, seat);
  };
}
