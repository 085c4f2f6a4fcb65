import { type Card, PACK, RANKS, type Rank, rankOf } from '../../src/cards/card.ts';
import { shuffle } from '../../src/cards/shuffle.ts';
import { pick, type Stream } from '../../src/cards/stream.ts';
import { biggestSet, ofRank, sortByCount, without } from '../../src/cheat/hand.ts';
import { happens } from '../../src/cheat/players/expert/policy.ts';
import { hard } from '../../src/cheat/players/hard.ts';
import type { Player } from '../../src/cheat/players/player.ts';
import {
  isLastPlay,
  isProvedFalse,
  normal,
  sitsAfter,
} from '../../src/cheat/players/yardsticks.ts';
import { isCheat, MOST_LAID, type Play } from '../../src/cheat/rules.ts';
import type { SeatView } from '../../src/cheat/view.ts';
import { at, range } from '../../src/util/lists.ts';

// Sparring partners, put together at random from things that people try, so that the expert
// learns to read a player and not to beat a list of them.

type Twist = (play: Play, view: SeatView, below: Stream) => Play;
type Occasion = (view: SeatView) => boolean;
type Suspicion = Player['calls'];

const KEENNESS = [0.15, 0.4, 1, 1] as const;
const MOST_HABITS = { twists: 2, suspicions: 4 } as const;
/** How often a place for a habit is filled. */
const HABIT_CHANCE = 0.4;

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
  const suspicions: Suspicion[] = [
    () => true,
    sitsAfter,
    sitsAfter,
    (_, { count }) => count >= size,
    (_, { count }) => count === 1,
    ({ hand }, { rank, count }) => ofRank(hand, rank).length + count >= size,
    ({ seats }, { seat }) => at(seats, seat).cards <= 2 * size,
    hard.calls,
  ];
  return pick(suspicions, below);
}

/** Calls to win the lead, which is the strongest simple habit: when it cannot follow, or not well. */
function randomTheft(below: Stream): Suspicion {
  const mostPile = pick([4, 6, 12, PACK.length, PACK.length], below);
  const mostPileIfPoor = pick([0, 0, 2, 4, 8], below);
  return (view, claim) => {
    if (view.rules.claims === 'ascending' || !sitsAfter(view, claim)) return false;
    const best = biggestSet(view.hand, view.ranks);
    if (best === 0) return view.pile <= mostPile;
    return view.pile <= mostPileIfPoor && best < biggestSet(view.hand, RANKS);
  };
}

/** As `normal`, but a forced lie sheds the oddest card. */
function playTidily(view: SeatView, below: Stream): Play {
  const play = normal.play(view, below);
  return isCheat(play) ? { ...play, cards: oddest(view.hand, 1) } : play;
}

/** A twist of a play, or a reason to call, with when and how often it is acted on. */
interface Habit<Act> {
  readonly act: Act;
  readonly when: Occasion;
  readonly keenness: number;
}

function randomHabits<Act>(
  count: number,
  randomAct: (below: Stream) => Act,
  below: Stream,
): (Habit<Act> | null)[] {
  return range(count).map(() =>
    happens(HABIT_CHANCE, below)
      ? { act: randomAct(below), when: randomOccasion(below), keenness: pick(KEENNESS, below) }
      : null,
  );
}

/** The parts of a tactic. Each has a fixed place, so that two tactics can be crossed. */
export interface Traits {
  readonly usual: Player['play'];
  /** Whether it calls provable lies and last plays. */
  readonly isAwake: boolean;
  readonly theft: Suspicion | null;
  readonly twists: readonly (Habit<Twist> | null)[];
  readonly suspicions: readonly (Habit<Suspicion> | null)[];
}

export function randomTraits(below: Stream): Traits {
  return {
    usual: pick([normal.play, playTidily, hard.play], below),
    isAwake: below(10) > 0,
    theft: below(2) === 0 ? randomTheft(below) : null,
    twists: randomHabits(MOST_HABITS.twists, randomTwist, below),
    suspicions: randomHabits(MOST_HABITS.suspicions, randomSuspicion, below),
  };
}

export function tacticOf({ usual, isAwake, theft, twists, suspicions }: Traits): Player {
  return {
    play(view, below) {
      let play = usual(view, below);
      for (const it of twists) {
        if (it?.when(view) && happens(it.keenness, below)) play = it.act(play, view, below);
      }
      return play;
    },
    calls: (view, claim, below) =>
      (isAwake && (isProvedFalse(view, claim) || isLastPlay(view, claim))) ||
      theft?.(view, claim, below) ||
      suspicions.some(
        (it) => it?.when(view) && it.act(view, claim, below) && happens(it.keenness, below),
      ),
  };
}

export function randomTactic(below: Stream): Player {
  return tacticOf(randomTraits(below));
}

/** Any legal play, since a person may make one that no computer player would weigh. */
export function wildPlay(ranks: readonly Rank[], hand: readonly Card[], below: Stream): Play {
  const rank = pick(ranks, below);
  const honest = below(2) === 0 ? ofRank(hand, rank) : [];
  const cards = [...honest, ...shuffle(without(hand, honest), below)];
  return { rank, cards: cards.slice(0, 1 + below(MOST_LAID)) };
}
