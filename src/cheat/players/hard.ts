import { type Card, RANKS, type Rank, rankOf } from '../../cards/card.ts';
import { shuffle } from '../../cards/shuffle.ts';
import type { Stream } from '../../cards/stream.ts';
import { at } from '../../util/lists.ts';
import { ofRank } from '../hand.ts';
import { isCheat, MOST_LAID, type Play } from '../rules.ts';
import type { Claim } from '../schemas.ts';
import type { SeatView } from '../view.ts';
import { Memory } from './memory.ts';
import type { Player } from './player.ts';
import { isLastPlay, isProvedFalse } from './yardsticks.ts';

/** An honest turn sheds one rank, so a play's worth is counted in ranks cleared from the hand. */
const WORTH = {
  card: 0.14,
  /** Each rank kept within two of the claim, which may be playable next time round. */
  neighbour: 0.4,
  goingOut: 5,
  /** A first lie of four on an empty pile costs one turn, and shows whether the table is awake. */
  probe: 3,
} as const;

/** Picking up the pile: at all, for each card, and for each rank claimed in it that we do not hold. */
const COST = { caught: 0.1, card: 2, newRank: 3.1 } as const;

const DOUBT_TO_CALL = 0.65;
/** Any call empties the pile, which lets the next seat lead what it likes. */
const WORTH_OF_LEAD = 0.45;
/** A little chance in every choice keeps four such players out of loops. */
const JITTER = 0.1;

/** The hand's cards by rank, the smallest sets first. */
type Sets = readonly (readonly Card[])[];

export const hard: Player = {
  play(view, below) {
    const memory = new Memory(view);
    const sets = setsOf(view.hand, below);
    const loss = COST.caught + costOfPile(view);
    const worthOf = (play: Play): number => {
      const risk = riskOf(play, view, memory);
      const expected = (1 - risk) * gainOf(play, sets) - risk * loss;
      return expected + (isProbe(play, view, memory) ? WORTH.probe : 0) + jitter(below);
    };
    return view.ranks
      .flatMap((rank) => optionsFor(rank, sets))
      .map((play) => ({ play, worth: worthOf(play) }))
      .reduce((best, next) => (next.worth > best.worth ? next : best)).play;
  },

  calls(view, claim, below) {
    if (isProvedFalse(view, claim) || isLastPlay(view, claim)) return true;
    const lead = playsNext(view, claim) ? WORTH_OF_LEAD / (1 + costOfPile(view) / 2) : 0;
    return new Memory(view).doubt(claim) + lead + jitter(below) > DOUBT_TO_CALL;
  },
};

function jitter(below: Stream): number {
  return JITTER * (below(101) / 100 - 0.5);
}

function setsOf(hand: readonly Card[], below: Stream): Sets {
  const sets = RANKS.map((rank) => ofRank(hand, rank)).filter((set) => set.length > 0);
  return shuffle(sets, below).toSorted((a, b) => a.length - b.length);
}

/** Under one claim: the true cards, alone or topped up with odd ones; or odd ones in their place. */
function optionsFor(rank: Rank, sets: Sets): Play[] {
  const honest = sets.find((set) => rankOf(at(set, 0)) === rank) ?? [];
  const odd = sets
    .filter((set) => set !== honest)
    .slice(0, MOST_LAID)
    .flat();
  const options: Play[] = [];
  for (let count = 1; count <= MOST_LAID; count++) {
    const extra = count - honest.length;
    if (count <= odd.length) options.push({ rank, cards: odd.slice(0, count) });
    if (honest.length > 0 && extra >= 0 && extra <= odd.length) {
      options.push({ rank, cards: [...honest, ...odd.slice(0, extra)] });
    }
  }
  return options;
}

function gainOf({ rank, cards }: Play, sets: Sets): number {
  const kept = sets.filter((set) => set.some((card) => !cards.includes(card)));
  const neighbours = kept.filter((set) => distance(rankOf(at(set, 0)), rank) <= 2).length;
  const ahead = kept.length === 0 ? WORTH.goingOut : WORTH.neighbour * neighbours;
  return sets.length - kept.length + WORTH.card * cards.length + ahead;
}

function distance(a: Rank, b: Rank): number {
  const apart = Math.abs(RANKS.indexOf(a) - RANKS.indexOf(b));
  return Math.min(apart, RANKS.length - apart);
}

function riskOf(play: Play, { hand }: SeatView, memory: Memory): number {
  if (!isCheat(play)) return 0;
  const isLast = play.cards.length === hand.length;
  return isLast ? memory.alertness : memory.risk(play.rank, play.cards.length);
}

function isProbe(play: Play, { pile, hand }: SeatView, memory: Memory): boolean {
  const isBold = play.cards.length === MOST_LAID && hand.length > MOST_LAID && isCheat(play);
  if (!isBold || pile > 0 || memory.hasTestedAlertness) return false;
  // On an empty pile, any card of the rank that we lack is in a hand that can disprove the claim.
  return ofRank(hand, play.rank).length < MOST_LAID;
}

function costOfPile({ events, hand, pile }: SeatView): number {
  const sinceLastCall = events.slice(events.findLastIndex((event) => event.call !== null) + 1);
  const newRanks = new Set(sinceLastCall.map((event) => event.rank));
  for (const card of hand) newRanks.delete(rankOf(card));
  return COST.card * pile + COST.newRank * newRanks.size;
}

function playsNext({ seat, seats }: SeatView, claim: Claim): boolean {
  return (claim.seat + 1) % seats.length === seat;
}
