import { at, range } from '../../util/lists.ts';
import { askForCalls, type Dealer, layBy, type Move } from '../dealer.ts';
import { IllegalMove } from '../illegal-move.ts';
import { formatMove } from '../notation.ts';
import { PLAYERS } from '../players/player.ts';
import { isOver, reduce, type Seat, type Table } from '../rules.ts';
import { awaitedOf } from '../view.ts';
import { Objection } from './objection.ts';
import {
  type Company,
  changed,
  type Dealt,
  hasPassed,
  hostOf,
  isDealt,
  isPersons,
  isPresent,
  type Party,
  withPerson,
} from './table.ts';
import { MISSES_UNTIL_AWAY } from './terms.ts';

// Whom a party waits for, for how long, and what happens when they answer or do not.

/** What the party is waiting for from a seat. */
export function wantedOf(party: Party, seat: Seat): 'play' | 'call' | null {
  const isAsked = party.table && isPresent(party, seat) && !hasPassed(party, seat);
  return isAsked ? awaitedOf(party.table, seat) : null;
}

/** True while there are people still in the game, and all of them are away. */
export function isPaused({ table, chairs }: Party): boolean {
  if (!table || isOver(table)) return false;
  const people = chairs.flatMap(({ person }, seat) =>
    person && !table.placed.includes(seat) ? person : [],
  );
  return people.length > 0 && people.every((person) => person.isAway);
}

/** Makes a person's move. One that was accepted before changes nothing. */
export function makeMove(party: Party, seat: Seat, turn: number, move: Move, now: number): Party {
  if (!isDealt(party)) throw new Objection({ code: 'not-started' });
  const made = moveMade(party, seat, turn);
  if (made && formatMove(made) === formatMove(move)) return party;
  if (made) throw new Objection({ code: 'already-moved' });
  checkTurn(party, seat, turn, move);

  if (move.type === 'play') {
    const table = reduce(party.table, { ...move, type: 'lay', seat });
    const chairs = withPerson(party, seat, { missed: 0 });
    return carryOn(withTable({ ...party, chairs }, table), now);
  }
  if (!party.table.open) throw new IllegalMove({ code: 'nothing-to-call' });
  const { answers } = party;
  const answered = { ...party, answers: answers.with(turn, [...at(answers, turn), seat]) };
  if (move.type === 'pass') return carryOn(answered, now);
  return carryOn(withTable(answered, reduce(party.table, { type: 'settle', caller: seat })), now);
}

function checkTurn(party: Dealt, seat: Seat, turn: number, move: Move): void {
  const { table } = party;
  if (isOver(table)) throw new Objection({ code: 'over' });
  if (turn !== table.turns.length) {
    throw new Objection({ code: 'wrong-turn', turn: table.turns.length });
  }
  if (!isPresent(party, seat)) throw new Objection({ code: 'away' });
  const wanted = wantedOf(party, seat);
  if (!wanted || (wanted === 'call' && move.type === 'play')) {
    throw new Objection({ code: 'out-of-turn' });
  }
}

/** The move that a person made on a turn, and not one that was made for them. */
function moveMade({ table, answers, covered }: Dealt, seat: Seat, turn: number): Move | undefined {
  const play = turn === table.turns.length ? table.open : table.turns[turn];
  if (play?.seat === seat) return covered.includes(turn) ? undefined : { type: 'play', ...play };
  if (!answers[turn]?.includes(seat)) return undefined;
  return { type: table.turns[turn]?.call?.caller === seat ? 'call' : 'pass' };
}

/** True if a computer moved for a person. Letting a claim go by is their own move, unless their last play was missed too. */
export function wasCovered(party: Dealt, seat: Seat, turn: number): boolean {
  const { table, chairs, answers, covered } = party;
  if (!isPersons(at(chairs, seat)) || answers[turn]?.includes(seat)) return false;
  const lastPlay = table.turns.findLastIndex((it, index) => index <= turn && it.seat === seat);
  return table.turns[turn]?.call?.caller === seat || covered.includes(lastPlay);
}

export function isOverdue({ deadline }: Company, now: number): boolean {
  return deadline !== null && now >= deadline;
}

/** Applies the deadline if it has run out. The next runs from now, so no turn goes by unseen. */
export function applyDeadline(party: Party, now: number): Party {
  if (!isOverdue(party, now)) return party;
  if (!isDealt(party)) return passOverHost(party);
  const { seat, open } = party.table;
  if (open) return carryOn(computersMove(party), now);
  const missed = (at(party.chairs, seat).person?.missed ?? 0) + 1;
  const chairs = withPerson(party, seat, { missed, isAway: missed >= MISSES_UNTIL_AWAY });
  return carryOn(computersMove({ ...party, chairs }), now);
}

function passOverHost(party: Party): Party {
  const host = hostOf(party);
  const chairs = host === null ? party.chairs : withPerson(party, host, { isAway: true });
  return changed(party, { chairs, deadline: null });
}

/** Lets the computers play until a person is wanted, and starts the clock unless it is running. */
export function carryOn(start: Party, now: number): Party {
  if (!isDealt(start)) return start;
  let party = start;
  while (!range(party.chairs.length).some((seat) => wantedOf(party, seat))) {
    if (isOver(party.table) || isPaused(party)) return { ...party, deadline: null };
    party = computersMove(party);
  }
  const { callSeconds, playSeconds } = party.terms;
  const seconds = party.table.open ? callSeconds : playSeconds;
  return { ...party, deadline: party.deadline ?? now + seconds * 1000 };
}

/** Settles a play that no person called, or makes the next one. */
function computersMove(party: Dealt): Dealt {
  const { table, chairs, covered, terms } = party;
  const dealer = dealerOf(party);
  if (table.open) return withTable(party, askForCalls(dealer, table, []));
  const isCover = isPersons(at(chairs, table.seat));
  return withTable(
    isCover ? { ...party, covered: [...covered, table.turns.length] } : party,
    layBy(PLAYERS[terms.level], dealer, table),
  );
}

/** A computer calls for someone who is away, unless they passed before they went. */
function dealerOf(party: Party): Dealer {
  const players = party.chairs.map((_, seat) =>
    isPresent(party, seat) || hasPassed(party, seat) ? null : PLAYERS[party.terms.level],
  );
  return { seed: party.seed, players };
}

/** The cards have moved, so the clock stops, and a new turn has had no answers. */
function withTable(party: Dealt, table: Table): Dealt {
  const answers = table.open ? party.answers : [...party.answers, []];
  return changed(party, { table, answers, deadline: null });
}
