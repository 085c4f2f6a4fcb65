import { type Card, RANKS } from '../../src/cards/card.ts';
import type { Features } from '../../src/cheat/players/expert/network.ts';
import {
  flag,
  nearness,
  type SeatPosition,
  scaled,
} from '../../src/cheat/players/expert/position.ts';
import { type RankSet, rankNumberOf, sizeOf } from '../../src/cheat/players/expert/ranks.ts';
import { type GameState, isCheat, type Seat } from '../../src/cheat/rules.ts';
import { at } from '../../src/shared/lists.ts';
import type { SeatKind } from './league.ts';

export const HIDDEN_FEATURE_COUNT = 32;
const NO_OUTSIDER: Features = Array(8).fill(0);

function ranksIn(cards: readonly Card[]): RankSet {
  let ranks = 0;
  for (const card of cards) ranks |= 1 << rankNumberOf(card);
  return ranks;
}

/** Every seat is assessed on the same state, so the latest state's ranks are cached. */
let latest: { state: GameState; hands: RankSet[]; pile: RankSet } | undefined;

function read(state: GameState): NonNullable<typeof latest> {
  if (latest?.state !== state) {
    const pile = state.pile.reduce((ranks, play) => ranks | ranksIn(play.cards), 0);
    latest = { state, hands: state.hands.map(ranksIn), pile };
  }
  return latest;
}

/**
 * Returns what only the critic sees: every hand, the pile, and whether the last play is a lie. It
 * also gets each rival's kind, so that it does not mistake weak rivals for good play.
 */
export function hiddenFeatures(
  state: GameState,
  position: SeatPosition,
  kinds: readonly SeatKind[],
): Features {
  const { notes, rivals } = position;
  const { hands, pile } = read(state);
  const { open } = state;
  const size = (seat: Seat): number => sizeOf(at(hands, seat));
  const [first = 0, second = 0] = rivals.toSorted((a, b) => size(a) - size(b));
  const own = at(hands, notes.seat);
  const lie = flag(open !== null && isCheat(open));
  const truth = flag(open !== null) - lie;
  const coming = open ? notes.seatAfter(open.seat) : notes.seat;
  const claimable = open ? position.following(RANKS.indexOf(open.rank)) : notes.claimable;
  const share = (kind: SeatKind): number =>
    rivals.filter((rival) => kinds[rival] === kind).length / rivals.length;
  const isStrong = (seat: Seat): number =>
    flag(kinds[seat] === 'learner' || kinds[seat] === 'expert');
  return [
    // Who the rivals are.
    share('tactic'),
    share('easy'),
    share('normal'),
    share('hard'),
    // The two rivals with the fewest ranks.
    scaled(size(first)) * 1.5,
    2 * nearness(size(first)),
    scaled(size(second)) * 1.5,
    2 * nearness(size(second)),
    // How we stand against them.
    isStrong(first),
    isStrong(second),
    Math.max(-1, Math.min(1, (size(first) - sizeOf(own)) / 4)),
    sizeOf(pile & ~own) / 4,
    // The play just laid.
    lie,
    truth,
    lie * (sizeOf(pile & ~at(hands, state.seat)) / 4),
    lie * flag(state.seat === first),
    // Who plays next, and whether they can be honest.
    truth * flag(size(first) === 0),
    flag(coming === first),
    flag((at(hands, coming) & claimable) !== 0),
    flag(sizeOf(own) === 1 && (own & claimable) !== 0 && coming === notes.seat),
    // Who is about to go out.
    flag(size(first) === 1),
    flag((at(hands, first) & claimable) !== 0),
    sizeOf(own & claimable) / 3,
    flag(position.wait === 1),
    ...outsiderFeatures(state, position, kinds, { coming, claimable }),
  ];
}

/** Returns features of the one rival of a different kind, or zeros unless there is exactly one. */
function outsiderFeatures(
  state: GameState,
  position: SeatPosition,
  kinds: readonly SeatKind[],
  { coming, claimable }: { coming: Seat; claimable: RankSet },
): Features {
  const { notes, rivals, next } = position;
  const [outsider, ...more] = rivals.filter((rival) => kinds[rival] !== kinds[notes.seat]);
  if (outsider === undefined || more.length > 0) return NO_OUTSIDER;
  const { hands, pile } = read(state);
  const { open } = state;
  const ranks = at(hands, outsider);
  return [
    2 * nearness(sizeOf(ranks)),
    scaled(sizeOf(ranks)) * 1.5,
    flag(sizeOf(ranks) <= 1),
    sizeOf(pile & ~ranks) / 4,
    flag(outsider === next),
    flag(outsider === coming),
    flag(outsider === coming && (ranks & claimable) !== 0),
    flag(open?.seat === outsider && isCheat(open)),
  ];
}
