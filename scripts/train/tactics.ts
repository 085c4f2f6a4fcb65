import { type Card, PACK, RANKS, type Rank, rankOf } from '../../src/cards/card.ts';
import { shuffle } from '../../src/cards/shuffle.ts';
import { pick, type Stream } from '../../src/cards/stream.ts';
import { biggestSet, ofRank, sortByCount, without } from '../../src/cheat/hand.ts';
import { claimRuleOf } from '../../src/cheat/house-rules.ts';
import { isObviousCall, normal, sitsAfter } from '../../src/cheat/players/baselines.ts';
import { happens } from '../../src/cheat/players/expert/policy.ts';
import { MOST_LAID } from '../../src/cheat/players/expert/ranks.ts';
import { hard } from '../../src/cheat/players/hard.ts';
import type { Player } from '../../src/cheat/players/player.ts';
import { isCheat, type Play } from '../../src/cheat/rules.ts';
import type { SeatView } from '../../src/cheat/view.ts';
import { at, range } from '../../src/shared/lists.ts';

// A tactic is a practice opponent, assembled at random from things that people try. Their variety
// teaches the expert to read any player, and not just to beat a fixed list.

type PlayChange = (play: Play, view: SeatView, randomBelow: Stream) => Play;
type Condition = (view: SeatView) => boolean;
type CallRule = Player['calls'];

const CHANCES = [0.15, 0.4, 1, 1] as const;
const SLOTS = { playChanges: 2, callRules: 4 } as const;
const FILL_CHANCE = 0.4;

function oddest(cards: readonly Card[], count: number): Card[] {
  return sortByCount(cards).reverse().slice(0, count);
}

function others({ hand }: SeatView, rank: Rank): Card[] {
  return hand.filter((card) => rankOf(card) !== rank);
}

function randomPlayChange(randomBelow: Stream): PlayChange {
  const size = 1 + randomBelow(MOST_LAID);
  const padTo =
    (count: (play: Play) => number): PlayChange =>
    (play, { hand }) => {
      const cards = [...play.cards, ...oddest(without(hand, play.cards), MOST_LAID)];
      return { ...play, cards: cards.slice(0, Math.max(count(play), play.cards.length)) };
    };
  const feign =
    (count: (play: Play) => number): PlayChange =>
    (play, view) => {
      const cards = oddest(others(view, play.rank), count(play));
      return cards.length > 0 ? { ...play, cards } : play;
    };
  const playChanges: PlayChange[] = [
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
  return pick(playChanges, randomBelow);
}

function randomCondition(randomBelow: Stream): Condition {
  const limit = pick([0, 2, 4, 6, 9, 14], randomBelow);
  const occasions: Condition[] = [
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

function randomCallRule(randomBelow: Stream): CallRule {
  const size = 1 + randomBelow(MOST_LAID);
  const callRules: CallRule[] = [
    () => true,
    sitsAfter,
    sitsAfter,
    (_, { count }) => count >= size,
    (_, { count }) => count === 1,
    ({ hand }, { rank, count }) => ofRank(hand, rank).length + count >= size,
    ({ seats }, { seat }) => at(seats, seat).cards <= 2 * size,
    hard.calls,
  ];
  return pick(callRules, randomBelow);
}

/** Calls to win the lead when it cannot follow well, which is the strongest simple tactic. */
function randomTheft(randomBelow: Stream): CallRule {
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
interface TacticRule<Act> {
  readonly act: Act;
  readonly when: Condition;
  readonly chance: number;
}

function randomTacticRules<Act>(
  count: number,
  randomAct: (randomBelow: Stream) => Act,
  randomBelow: Stream,
): (TacticRule<Act> | null)[] {
  return range(count).map(() =>
    happens(FILL_CHANCE, randomBelow)
      ? {
          act: randomAct(randomBelow),
          when: randomCondition(randomBelow),
          chance: pick(CHANCES, randomBelow),
        }
      : null,
  );
}

/** The parts of a tactic. Each has a fixed slot, so that two tactics can be crossed. */
export interface Traits {
  readonly usual: Player['play'];
  /** Whether it calls provable lies and last plays. */
  readonly isAwake: boolean;
  readonly theft: CallRule | null;
  readonly playChanges: readonly (TacticRule<PlayChange> | null)[];
  readonly callRules: readonly (TacticRule<CallRule> | null)[];
}

export function randomTraits(randomBelow: Stream): Traits {
  return {
    usual: pick([normal.play, playTidily, hard.play], randomBelow),
    isAwake: randomBelow(10) > 0,
    theft: randomBelow(2) === 0 ? randomTheft(randomBelow) : null,
    playChanges: randomTacticRules(SLOTS.playChanges, randomPlayChange, randomBelow),
    callRules: randomTacticRules(SLOTS.callRules, randomCallRule, randomBelow),
  };
}

export function tacticOf({ usual, isAwake, theft, playChanges, callRules }: Traits): Player {
  return {
    play(view, randomBelow) {
      let play = usual(view, randomBelow);
      for (const it of playChanges) {
        if (it?.when(view) && happens(it.chance, randomBelow))
          play = it.act(play, view, randomBelow);
      }
      return play;
    },
    calls: (view, claim, randomBelow) =>
      (isAwake && isObviousCall(view, claim)) ||
      theft?.(view, claim, randomBelow) ||
      callRules.some(
        (it) =>
          it?.when(view) && it.act(view, claim, randomBelow) && happens(it.chance, randomBelow),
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
