import { type Card, PACK, RANKS, type Rank, rankOf } from '../../src/cards/card.ts';
import { shuffle } from '../../src/cards/shuffle.ts';
import { pick, type Stream } from '../../src/cards/stream.ts';
import { biggestSet, ofRank, sortByCount, without } from '../../src/cheat/hand.ts';
import { claimRuleOf } from '../../src/cheat/house-rules.ts';
import { happens } from '../../src/cheat/players/expert/policy.ts';
import { MOST_LAID } from '../../src/cheat/players/expert/ranks.ts';
import { hard } from '../../src/cheat/players/hard.ts';
import type { Player } from '../../src/cheat/players/player.ts';
import {
  isLastPlay,
  isProvedFalse,
  normal,
  sitsAfter,
} from '../../src/cheat/players/yardsticks.ts';
import { isCheat, type Play } from '../../src/cheat/rules.ts';
import type { SeatView } from '../../src/cheat/view.ts';
import { at, range } from '../../src/shared/lists.ts';

// A tactic is a practice opponent, assembled at random from things that people try. Their variety
// teaches the expert to read any player, and not just to beat a fixed list.

type Twist = (play: Play, view: SeatView, randomBelow: Stream) => Play;
type Occasion = (view: SeatView) => boolean;
type Suspicion = Player['calls'];

const KEENNESS = [0.15, 0.4, 1, 1] as const;
const MOST_HABITS = { twists: 2, suspicions: 4 } as const;
/** How often each of a tactic's slots for a rule is filled. */
const HABIT_CHANCE = 0.4;

function oddest(cards: readonly Card[], count: number): Card[] {
  return sortByCount(cards).reverse().slice(0, count);
}

function others({ hand }: SeatView, rank: Rank): Card[] {
  return hand.filter((card) => rankOf(card) !== rank);
}

function randomTwist(randomBelow: Stream): Twist {
  const size = 1 + randomBelow(MOST_LAID);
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
  return pick(twists, randomBelow);
}

function randomOccasion(randomBelow: Stream): Occasion {
  const limit = pick([0, 2, 4, 6, 9, 14], randomBelow);
  const occasions: Occasion[] = [
    () => true,
    () => true,
    ({ pile }) => pile <= limit,
    ({ pile }) => pile <= limit,
    ({ pile }) => pile > limit,
    ({ hand }) => hand.length > limit,
    ({ hand }) => hand.length <= limit,
  ];
  return pick(occasions, randomBelow);
}

function randomSuspicion(randomBelow: Stream): Suspicion {
  const size = 1 + randomBelow(MOST_LAID);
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
  return pick(suspicions, randomBelow);
}

/** Calls to win the lead when it cannot follow well, which is the strongest simple tactic. */
function randomTheft(randomBelow: Stream): Suspicion {
  const mostPile = pick([4, 6, 12, PACK.length, PACK.length], randomBelow);
  const mostPileIfPoor = pick([0, 0, 2, 4, 8], randomBelow);
  return (view, claim) => {
    if (!claimRuleOf(view.rules).hasFreeLead || !sitsAfter(view, claim)) return false;
    const best = biggestSet(view.hand, view.ranks);
    if (best === 0) return view.pile <= mostPile;
    return view.pile <= mostPileIfPoor && best < biggestSet(view.hand, RANKS);
  };
}

/** Plays as `normal`, but uses its least useful card for a forced lie. */
function playTidily(view: SeatView, randomBelow: Stream): Play {
  const play = normal.play(view, randomBelow);
  return isCheat(play) ? { ...play, cards: oddest(view.hand, 1) } : play;
}

/** A change to a play or a reason to call, with when and how often it applies. */
interface Habit<Act> {
  readonly act: Act;
  readonly when: Occasion;
  readonly keenness: number;
}

function randomHabits<Act>(
  count: number,
  randomAct: (randomBelow: Stream) => Act,
  randomBelow: Stream,
): (Habit<Act> | null)[] {
  return range(count).map(() =>
    happens(HABIT_CHANCE, randomBelow)
      ? {
          act: randomAct(randomBelow),
          when: randomOccasion(randomBelow),
          keenness: pick(KEENNESS, randomBelow),
        }
      : null,
  );
}

/** The parts of a tactic. Each has a fixed slot, so that two tactics can be crossed. */
export interface Traits {
  readonly usual: Player['play'];
  /** Whether it calls provable lies and last plays. */
  readonly isAwake: boolean;
  readonly theft: Suspicion | null;
  readonly twists: readonly (Habit<Twist> | null)[];
  readonly suspicions: readonly (Habit<Suspicion> | null)[];
}

export function randomTraits(randomBelow: Stream): Traits {
  return {
    usual: pick([normal.play, playTidily, hard.play], randomBelow),
    isAwake: randomBelow(10) > 0,
    theft: randomBelow(2) === 0 ? randomTheft(randomBelow) : null,
    twists: randomHabits(MOST_HABITS.twists, randomTwist, randomBelow),
    suspicions: randomHabits(MOST_HABITS.suspicions, randomSuspicion, randomBelow),
  };
}

export function tacticOf({ usual, isAwake, theft, twists, suspicions }: Traits): Player {
  return {
    play(view, randomBelow) {
      let play = usual(view, randomBelow);
      for (const it of twists) {
        if (it?.when(view) && happens(it.keenness, randomBelow))
          play = it.act(play, view, randomBelow);
      }
      return play;
    },
    calls: (view, claim, randomBelow) =>
      (isAwake && (isProvedFalse(view, claim) || isLastPlay(view, claim))) ||
      theft?.(view, claim, randomBelow) ||
      suspicions.some(
        (it) =>
          it?.when(view) && it.act(view, claim, randomBelow) && happens(it.keenness, randomBelow),
      ),
  };
}

export function randomTactic(randomBelow: Stream): Player {
  return tacticOf(randomTraits(randomBelow));
}

/** Returns any legal play, since a person may make one that no computer player would consider. */
export function wildPlay(ranks: readonly Rank[], hand: readonly Card[], randomBelow: Stream): Play {
  const rank = pick(ranks, randomBelow);
  const honest = randomBelow(2) === 0 ? ofRank(hand, rank) : [];
  const cards = [...honest, ...shuffle(without(hand, honest), randomBelow)];
  return { rank, cards: cards.slice(0, 1 + randomBelow(MOST_LAID)) };
}
