import { type Card, type Rank, rankOf } from '../../src/cards/card.ts';
import { shuffle } from '../../src/cards/shuffle.ts';
import { pick, type Stream } from '../../src/cards/stream.ts';
import { ofRank, sortByCount, without } from '../../src/cheat/hand.ts';
import { happens } from '../../src/cheat/players/expert/policy.ts';
import type { Player } from '../../src/cheat/players/player.ts';
import { isLastPlay, isProvedFalse, normal } from '../../src/cheat/players/yardsticks.ts';
import { isCheat, MOST_LAID, type Play } from '../../src/cheat/rules.ts';
import type { Claim } from '../../src/cheat/schemas.ts';
import type { SeatView } from '../../src/cheat/view.ts';
import { at, range } from '../../src/util/lists.ts';

// Sparring partners, put together at random from things that people try, so that the expert
// learns to read a player and not to beat a list of them.

type Twist = (play: Play, view: SeatView, below: Stream) => Play;
type Occasion = (view: SeatView) => boolean;
type Suspicion = (view: SeatView, claim: Claim) => boolean;

const KEENNESS = [0.15, 0.4, 1, 1] as const;

function oddest(cards: readonly Card[], count: number): Card[] {
  return sortByCount(cards).reverse().slice(0, count);
}

function others({ hand }: SeatView, rank: Rank): Card[] {
  return hand.filter((card) => rankOf(card) !== rank);
}

function randomTwist(below: Stream): Twist {
  const size = 1 + below(MOST_LAID);
  const padTo =
    (count: (play: Play) => number): Twist =>
    (play, { hand }) => {
      const cards = [...play.cards, ...oddest(without(hand, play.cards), MOST_LAID)];
      return { ...play, cards: cards.slice(0, Math.max(count(play), play.cards.length)) };
    };
  const feign =
    (count: (play: Play) => number): Twist =>
    (play, view) => {
      const cards = oddest(others(view, play.rank), count(play));
      return cards.length > 0 ? { ...play, cards } : play;
    };
  const twists: Twist[] = [
    padTo(() => size),
    padTo((play) => Math.min(MOST_LAID, play.cards.length + 1)),
    feign(() => size),
    feign((play) => play.cards.length),
    (play, view) => (isCheat(play) ? { ...play, cards: oddest(view.hand, size) } : play),
    (play) => ({ ...play, cards: play.cards.slice(0, size) }),
    (play, view, draw) => {
      const rank = pick(view.ranks, draw);
      const cards = ofRank(view.hand, rank);
      return cards.length > 0 ? { rank, cards } : play;
    },
  ];
  return pick(twists, below);
}

function randomOccasion(below: Stream): Occasion {
  const limit = pick([0, 2, 4, 6, 9, 14], below);
  const occasions: Occasion[] = [
    () => true,
    () => true,
    ({ pile }) => pile <= limit,
    ({ pile }) => pile <= limit,
    ({ pile }) => pile > limit,
    ({ hand }) => hand.length > limit,
    ({ hand }) => hand.length <= limit,
  ];
  return pick(occasions, below);
}

function randomSuspicion(below: Stream): Suspicion {
  const size = 1 + below(MOST_LAID);
  const follows: Suspicion = ({ seat, seats }, claim) => (claim.seat + 1) % seats.length === seat;
  const suspicions: Suspicion[] = [
    () => true,
    follows,
    follows,
    (_, { count }) => count >= size,
    (_, { count }) => count === 1,
    ({ hand }, { rank, count }) => ofRank(hand, rank).length + count >= size,
    ({ seats }, { seat }) => at(seats, seat).cards <= 2 * size,
    (view, claim) =>
      follows(view, claim) && view.ranks.every((rank) => ofRank(view.hand, rank).length === 0),
  ];
  return pick(suspicions, below);
}

/** Plays as `normal` does and calls when sure, but for up to two habits of each kind. */
export function randomTactic(below: Stream): Player {
  const habit = <Act>(act: Act) => ({
    act,
    when: randomOccasion(below),
    keenness: pick(KEENNESS, below),
  });
  const twists = range(below(3)).map(() => habit(randomTwist(below)));
  const suspicions = range(below(3)).map(() => habit(randomSuspicion(below)));
  const isAwake = below(10) > 0;
  const isTidy = below(2) === 0;
  return {
    play(view, draw) {
      let play = normal.play(view, draw);
      if (isTidy && isCheat(play)) play = { ...play, cards: oddest(view.hand, 1) };
      for (const { act, when, keenness } of twists) {
        if (when(view) && happens(keenness, draw)) play = act(play, view, draw);
      }
      return play;
    },
    calls: (view, claim, draw) =>
      (isAwake && (isProvedFalse(view, claim) || isLastPlay(view, claim))) ||
      suspicions.some((it) => it.when(view) && it.act(view, claim) && happens(it.keenness, draw)),
  };
}

/** Any legal play, since a person may make one that no computer player would weigh. */
export function wildPlay(ranks: readonly Rank[], hand: readonly Card[], below: Stream): Play {
  const rank = pick(ranks, below);
  const honest = below(2) === 0 ? ofRank(hand, rank) : [];
  const cards = [...honest, ...shuffle(without(hand, honest), below)];
  return { rank, cards: cards.slice(0, 1 + below(MOST_LAID)) };
}
