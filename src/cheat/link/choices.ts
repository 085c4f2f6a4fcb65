import type { Card } from '../../cards/card.ts';
import { parseSeed, type Seed } from '../../cards/seed.ts';
import { encodeText } from '../../shared/bytes.ts';
import { at, range } from '../../shared/lists.ts';
import { type CheatGame, isAsked } from '../game.ts';
import { ofRank } from '../hand.ts';
import { CHOICES, mostLaid, type Rules } from '../house-rules.ts';
import { LEVELS } from '../levels.ts';
import {
  type Action,
  claimable,
  dealFrom,
  type GameState,
  isSkip,
  mayCall,
  type Play,
  reduce,
  type Seat,
  type Turn,
} from '../rules.ts';
import { maySkip } from '../view.ts';
import type { Choose } from './digits.ts';

// A game as a run of choices, each among the legal ones. The same functions write and read: when
// writing they are given the game as `known`, and when reading they are not.
// Links and saved games hold this format, so it must never change. docs/cheat-api.md describes it.

/** A game as a link holds it, finished or not. */
export interface LinkedGame extends Pick<CheatGame, 'level' | 'seed' | 'state' | 'seat' | 'from'> {
  /** How many bots sit in a row from `seat`. With none, a person sits there. */
  readonly bots?: number;
  /** The steps at which the person called. */
  readonly calls?: CheatGame['calls'];
}

/** Each has room to spare, so that a new level or rule, put last in its list, changes no link. */
const OPTIONS = { term: 16, seedBytes: 1024, byte: 256, turns: 16_384 };

export function walkGame(choose: Choose, known?: LinkedGame): LinkedGame {
  const level = term(choose, LEVELS, known?.level);
  const rules = walkRules(choose, known?.state.rules);
  const seed = walkSeed(choose, known?.seed);
  const seat = choose(rules.seats, known?.seat);
  const bots = choose(rules.seats + 1, known && (known.bots ?? 0));
  const turns = choose(OPTIONS.turns, known?.state.turns.length);
  const from = flag(choose, known && known.from !== undefined)
    ? { from: choose(turns + 1, known?.from) }
    : {};

  let state = dealFrom(seed, rules);
  const calls: number[] = [];
  let step = 0;
  for (const index of range(turns)) {
    const wasIn = !state.placed.includes(seat);
    state = walkTurn(choose, state, known?.state.turns[index]);
    const turn = at(state.turns, index);
    if (bots > 0 || !wasIn || !isAsked(turn, seat)) continue;
    if (walkOwnCall(choose, turn, seat, known && Boolean(known.calls?.includes(step))))
      calls.push(step);
    step++;
  }
  if (flag(choose, known && known.state.open !== null))
    state = reduce(state, walkPlay(choose, state, known?.state.open ?? undefined));
  return { level, seed, state, seat, ...from, ...(bots > 0 ? { bots } : { calls }) };
}

function flag(choose: Choose, known: boolean | undefined): boolean {
  return oneOf(choose, [false, true], known);
}

function oneOf<T>(choose: Choose, items: readonly T[], known: T | undefined): T {
  return at(items, choose(items.length, known === undefined ? undefined : items.indexOf(known)));
}

function term<T>(choose: Choose, items: readonly T[], known: T | undefined): T {
  return at(items, choose(OPTIONS.term, known === undefined ? undefined : items.indexOf(known)));
}

function walkRules(choose: Choose, known: Rules | undefined): Rules {
  return {
    seats: term(choose, CHOICES.seats, known?.seats),
    packs: term(choose, CHOICES.packs, known?.packs),
    claims: term(choose, CHOICES.claims, known?.claims),
    ends: term(choose, CHOICES.ends, known?.ends),
  };
}

function walkSeed(choose: Choose, known: Seed | undefined): Seed {
  const bytes = known === undefined ? known : encodeText(known);
  const length = choose(OPTIONS.seedBytes, bytes?.length);
  const chosen = range(length).map((index) => choose(OPTIONS.byte, bytes?.[index]));
  return parseSeed(new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.from(chosen)));
}

function walkTurn(choose: Choose, before: GameState, known: Turn | undefined): GameState {
  const state = reduce(before, walkPlay(choose, before, known));
  if (!state.open) return state;
  const isCalled = flag(choose, known && known.call !== null);
  const caller = isCalled ? oneOf(choose, mayCall(state), known?.call?.caller) : null;
  return reduce(state, { type: 'settle', caller });
}

function walkPlay(choose: Choose, state: GameState, known: Play | undefined): Action {
  const { seat, rules, pile } = state;
  if (maySkip({ rules, pile: pile.length }) && flag(choose, known && isSkip(known)))
    return { type: 'skip', seat };
  const rank = oneOf(choose, claimable(state), known?.rank);
  const hand = at(state.hands, seat);
  // Most plays are every card held of the rank claimed, so that takes one bit.
  const held = ofRank(hand, rank);
  const isAllHeld = held.length > 0 && flag(choose, known && `${known.cards}` === `${held}`);
  const cards = isAllHeld ? held : walkCards(choose, hand, mostLaid(rules), known?.cards);
  return { type: 'lay', seat, rank, cards };
}

/** A hand and a play are both sorted, so each card is among those after the last. */
function walkCards(
  choose: Choose,
  hand: readonly Card[],
  most: number,
  known: readonly Card[] | undefined,
): Card[] {
  const count = 1 + choose(Math.min(most, hand.length), known && known.length - 1);
  let rest = hand;
  return range(count).map((index) => {
    const stillToCome = count - 1 - index;
    const card = oneOf(choose, rest.slice(0, rest.length - stillToCome), known?.[index]);
    rest = rest.slice(rest.indexOf(card) + 1);
    return card;
  });
}

/** A turn shows whether the person called, unless another seat was quicker. */
function walkOwnCall(choose: Choose, turn: Turn, seat: Seat, known: boolean | undefined): boolean {
  if (!turn.call || turn.seat === seat) return false;
  return turn.call.caller === seat || flag(choose, known);
}
