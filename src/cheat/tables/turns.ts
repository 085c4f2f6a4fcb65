import { at, range, sum } from '../../shared/lists.ts';
import {
  askForCalls,
  type Dealer,
  isTurnMove,
  layBy,
  type Move,
  moveOf,
  takeTurn,
} from '../dealer.ts';
import { cheatError } from '../errors.ts';
import { formatMove } from '../notation.ts';
import { PLAYERS } from '../players/levels.ts';
import { type GameState, isOver, openPlay, reduce, type Seat, skipsInARow } from '../rules.ts';
import { awaitedMove } from '../view.ts';
import {
  type DealtTable,
  hasPassed,
  hostOf,
  isDealt,
  isPersons,
  isPresent,
  type SharedTable,
  type TableSummary,
  withChanges,
  withPerson,
} from './table.ts';
import {
  MISSES_UNTIL_AWAY,
  NUDGE_SECONDS,
  PACES_FOR_A_CALL,
  PACES_FOR_A_SKIP,
  paceOf,
} from './terms.ts';

// Whom a table waits for, and for how long.
//
// A turn has two waits. First the seat on turn plays. Then every other person who is in and present
// is asked at once: the first call settles the play, and if all pass, the computer players decide.
// After each change `carryOn` makes every move that needs no person, and sets the next deadline.
// No timer runs. The next request finds the deadline past, and `applyDeadline` has a computer play,
// or counts silence as a pass. Answers are kept by turn, so a request sent twice changes nothing.

/** What the table is waiting for from a seat. */
export function wantedOf(table: SharedTable, seat: Seat): 'play' | 'call' | null {
  const isAsked = table.state && isPresent(table, seat) && !hasPassed(table, seat);
  return isAsked ? awaitedMove(table.state, seat) : null;
}

/** True while there are people still in the game, and nobody is there. Someone who is out waits for no one. */
export function isPaused({ state, chairs }: SharedTable): boolean {
  if (!state || isOver(state)) return false;
  const isAnyoneIn = chairs.some(({ person }, seat) => person && !state.placed.includes(seat));
  return isAnyoneIn && chairs.every(({ person }) => !person || person.isAway);
}

/** Makes a person's move. One that was accepted before changes nothing. */
export function makeMove(
  table: SharedTable,
  seat: Seat,
  turn: number,
  move: Move,
  now: number,
): SharedTable {
  if (!isDealt(table)) throw cheatError('table-not-started');
  const made = moveMade(table, seat, turn);
  if (made && formatMove(made) === formatMove(move)) return table;
  if (made) throw cheatError('already-moved');
  checkTurn(table, seat, turn, move);

  if (isTurnMove(move)) {
    const state = takeTurn(table.state, seat, move);
    const chairs = withPerson(table, seat, { missed: 0 });
    return carryOn(withState({ ...table, chairs }, state), now);
  }
  // A pass never reaches the rules, so ask them here whether there is a play to answer.
  openPlay(table.state);
  const { answers } = table;
  const answered = { ...table, answers: answers.with(turn, [...at(answers, turn), seat]) };
  if (move.type === 'pass') return carryOn(answered, now);
  return carryOn(withState(answered, reduce(table.state, { type: 'settle', caller: seat })), now);
}

function checkTurn(table: DealtTable, seat: Seat, turn: number, move: Move): void {
  const { state } = table;
  if (isOver(state)) throw cheatError('game-over');
  if (turn !== state.turns.length) {
    throw cheatError(
      'wrong-turn',
      `The table is at turn ${state.turns.length}. Fetch it and move from there.`,
      { field: 'turn' },
    );
  }
  checkPresent(table, seat);
  const wanted = wantedOf(table, seat);
  if (!wanted || (wanted === 'call' && isTurnMove(move))) {
    throw cheatError(
      'out-of-turn',
      'That move is not wanted of you now. The view’s "awaiting" says what is.',
    );
  }
}

export function checkPresent(table: SharedTable, seat: Seat): void {
  if (isPresent(table, seat)) return;
  throw cheatError(
    'player-away',
    'A computer is covering for you. Take your seat back first, with DELETE on /away.',
  );
}

/** The move that a person made on a turn, and not one that was made for them. */
function moveMade(
  { state, answers, covered }: DealtTable,
  seat: Seat,
  turn: number,
): Move | undefined {
  const play = turn === state.turns.length ? state.open : state.turns[turn];
  if (play?.seat === seat) return covered.includes(turn) ? undefined : moveOf(play);
  if (!answers[turn]?.includes(seat)) return undefined;
  return { type: state.turns[turn]?.call?.caller === seat ? 'call' : 'pass' };
}

/**
 * True if a computer moved for a person on this turn. Not answering a claim counts as the person's
 * own pass, unless a computer also made their latest play.
 */
export function wasCovered(table: DealtTable, seat: Seat, turn: number): boolean {
  const { state, chairs, answers, covered } = table;
  if (!isPersons(at(chairs, seat)) || answers[turn]?.includes(seat)) return false;
  const lastPlay = state.turns.findLastIndex((it, index) => index <= turn && it.seat === seat);
  return state.turns[turn]?.call?.caller === seat || covered.includes(lastPlay);
}

export function isOverdue({ deadline }: TableSummary, now: number): boolean {
  return deadline !== null && now >= deadline;
}

/**
 * Applies the deadline if it has run out. The next one is counted from now and not from the old
 * one, so a table that nobody polled for a while loses only one turn.
 */
export function applyDeadline(table: SharedTable, now: number): SharedTable {
  if (!isOverdue(table, now)) return table;
  if (!isDealt(table)) return passOverHost(table);
  const { seat, open } = table.state;
  if (open) return carryOn(computersMove(table), now);
  const missed = (at(table.chairs, seat).person?.missed ?? 0) + 1;
  const chairs = withPerson(table, seat, { missed, isAway: missed >= MISSES_UNTIL_AWAY });
  return carryOn(computersMove({ ...table, chairs }), now);
}

function passOverHost(table: SharedTable): SharedTable {
  const host = hostOf(table);
  const chairs = host === null ? table.chairs : withPerson(table, host, { isAway: true });
  return withChanges(table, { chairs, deadline: null });
}

/**
 * Lets the computers play until a person is wanted, and starts the clock unless it is running. That
 * is a round at most: if nobody will be wanted again, the rest is left to `playOutTable`.
 */
export function carryOn(start: SharedTable, now: number): SharedTable {
  if (!isDealt(start)) return start;
  let table = start;
  while (!range(table.chairs.length).some((seat) => wantedOf(table, seat))) {
    if (isOver(table.state) || isPaused(table)) return { ...table, deadline: null };
    if (!isAttended(table)) return { ...table, deadline: null, isPlayingOut: true };
    table = computersMove(table);
  }
  // Computers play on at once after a call or a skip, which pages must show before the new claim.
  const { open, turns } = table.state;
  const showing =
    open && table !== start ? Math.round(pacesToShow(turns) * paceOf(table.terms)) : 0;
  return { ...table, deadline: table.deadline ?? now + showing + timeAllowed(table) };
}

function isAttended(table: DealtTable): boolean {
  return table.chairs.some(
    (_, seat) => isPresent(table, seat) && !table.state.placed.includes(seat),
  );
}

/** Has the computers finish a game that `carryOn` left to them, which can take a second. */
export function playOutTable(start: SharedTable): SharedTable {
  let table = start;
  while (isDealt(table) && !isOver(table.state)) table = computersMove(table);
  return { ...table, isPlayingOut: false };
}

function pacesToShow(turns: GameState['turns']): number {
  if (turns.at(-1)?.call) return PACES_FOR_A_CALL;
  const skips = turns.slice(turns.length - skipsInARow(turns));
  return sum(skips.map(({ discarded }) => PACES_FOR_A_SKIP[discarded ? 'last' : 'plain']));
}

function timeAllowed({ state, terms }: SharedTable): number {
  if (!state) return NUDGE_SECONDS * 1000;
  return (state.open ? terms.callSeconds : terms.playSeconds) * 1000;
}

/** Starts the clock again if it was running before `upSince`, when nobody could have moved. */
export function afterOutage(table: SharedTable, upSince: number, now: number): SharedTable {
  const allowed = timeAllowed(table);
  const wasRunning = table.deadline !== null && table.deadline - allowed < upSince;
  return wasRunning ? withChanges(table, { deadline: now + allowed }) : table;
}

/**
 * True if a game is unfinished but waits for nobody. Either it has yet to be played out, or an
 * earlier release paused it while someone who was out was waiting for its result.
 */
export function isStalled(table: SharedTable): boolean {
  return isDealt(table) && table.deadline === null && !isOver(table.state) && !isPaused(table);
}

/** Settles a play that no person called, or makes the next one. */
function computersMove(table: DealtTable): DealtTable {
  const { state, chairs, covered, terms } = table;
  const dealer = dealerOf(table);
  if (state.open) return withState(table, askForCalls(dealer, state, []));
  const isCover = isPersons(at(chairs, state.seat));
  return withState(
    isCover ? { ...table, covered: [...covered, state.turns.length] } : table,
    layBy(PLAYERS[terms.level], dealer, state),
  );
}

/** A computer calls for someone who is away, unless they passed before they went. */
function dealerOf(table: SharedTable): Dealer {
  const players = table.chairs.map((_, seat) =>
    isPresent(table, seat) || hasPassed(table, seat) ? null : PLAYERS[table.terms.level],
  );
  return { seed: table.seed, players };
}

/**
 * Sets the game's new state, clears the deadline, and starts an empty list of answers for a new
 * turn.
 */
function withState(table: DealtTable, state: GameState): DealtTable {
  const answers = state.open ? table.answers : [...table.answers, []];
  return withChanges(table, { state, answers, deadline: null });
}
