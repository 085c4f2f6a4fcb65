import { type Card, RANKS, type Rank, rankOf } from '../../cards/card.ts';
import { shuffle } from '../../cards/shuffle.ts';
import type { Stream } from '../../cards/stream.ts';
import { at } from '../../util/lists.ts';
import { ofRank } from '../hand.ts';
import { COPIES, claimRuleOf, MOST_LAID } from '../house-rules.ts';
import { isCheat, type Play } from '../rules.ts';
import type { Claim } from '../schemas.ts';
import type { SeatView } from '../view.ts';
import { Memory } from './memory.ts';
import type { Player } from './player.ts';
import { isLastPlay, isProvedFalse, sitsAfter } from './yardsticks.ts';

/** An honest turn sheds one rank, so a play's worth is counted in ranks cleared from the hand. */
const WORTH = {
  card: 0.14,
  /** Each rank kept within two of the claim, which may be playable next time round. */
  neighbour: 0.4,
  /** Under a timetable: each turn sooner that the last rank kept comes round. */
  sooner: 0.25,
  goingOut: 5,
  /** A first lie of four on an empty pile costs one turn, and shows whether the others call plain lies. */
  probe: 3,
} as const;

/** Picking up the pile: at all, for each card, and for each rank claimed in it that we do not hold. */
const COST = { caught: 0.1, card: 2, newRank: 3.1 } as const;

const DOUBT_TO_CALL = 0.65;
/** Any call empties the pile, which lets the next seat lead what it likes. */
const WORTH_OF_LEAD = 0.45;
/** A little chance in every choice keeps four such players out of loops. */
const JITTER = 0.1;
/** Turns with nobody going out. */
const DEADLOCK = 80;

/** The hand's cards by rank, the least useful first. */
type Sets = readonly (readonly Card[])[];
/** Under a timetable: how many of our turns away a set's rank is. */
type Waits = (set: readonly Card[]) => number;

export const hard: Player = {
  play(view, randomBelow) {
    const memory = new Memory(view);
    const waits = waitsOf(view);
    const sets = setsOf(view.hand, waits, randomBelow);
    const loss = COST.caught + costOfPile(view);
    const worthOf = (play: Play): number => {
      const risk = riskOf(play, view, memory);
      const expected = (1 - risk) * gainOf(play, sets, waits) - risk * loss;
      return expected + (isProbe(play, view, memory) ? WORTH.probe : 0) + jitter(randomBelow);
    };
    return view.ranks
      .flatMap((rank) => optionsFor(rank, sets))
      .map((play) => ({ play, worth: worthOf(play) }))
      .reduce((best, next) => (next.worth > best.worth ? next : best)).play;
  },

  calls(view, claim, randomBelow) {
    if (isLastPlay(view, claim)) return true;
    if (isDeadlocked(view) && randomBelow(2) === 0) return false;
    if (isProvedFalse(view, claim)) return true;
    const lead = leadsNext(view, claim) ? WORTH_OF_LEAD / (1 + costOfPile(view) / 2) : 0;
    return new Memory(view).doubt(claim) + lead + jitter(randomBelow) > DOUBT_TO_CALL;
  },
};

/**
 * Under a timetable, each rank can gather in one hand, so that every forced lie is caught and
 * nobody ever goes out. Letting some lies go mixes the cards again.
 */
function isDeadlocked({ rules, events }: SeatView): boolean {
  if (!claimRuleOf(rules).timetable) return false;
  return events.length - events.findLastIndex((event) => event.place !== null) > DEADLOCK;
}

function jitter(randomBelow: Stream): number {
  return JITTER * (randomBelow(101) / 100 - 0.5);
}

function waitsOf({ rules, events, seats }: SeatView): Waits | undefined {
  const { timetable } = claimRuleOf(rules);
  if (!timetable) return undefined;
  const stillIn = seats.filter((seat) => !seat.place).length;
  const due = RANKS.map((_, later) => timetable(events.length + (later + 1) * stillIn));
  return (set) => due.indexOf(rankOf(at(set, 0))) + 1;
}

function setsOf(hand: readonly Card[], waits: Waits | undefined, randomBelow: Stream): Sets {
  const sets = RANKS.map((rank) => ofRank(hand, rank)).filter((set) => set.length > 0);
  return shuffle(sets, randomBelow).toSorted((a, b) =>
    waits ? waits(b) - waits(a) : a.length - b.length,
  );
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

function gainOf({ rank, cards }: Play, sets: Sets, waits: Waits | undefined): number {
  const kept = sets.filter((set) => set.some((card) => !cards.includes(card)));
  const ahead = kept.length === 0 ? WORTH.goingOut : outlookOf(kept, rank, waits);
  return sets.length - kept.length + WORTH.card * cards.length + ahead;
}

function outlookOf(kept: Sets, claimed: Rank, waits: Waits | undefined): number {
  if (waits) return WORTH.sooner * (RANKS.length - Math.max(...kept.map(waits)));
  return WORTH.neighbour * kept.filter((set) => distance(rankOf(at(set, 0)), claimed) <= 2).length;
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
  return ofRank(hand, play.rank).length < COPIES;
}

function costOfPile({ events, hand, pile }: SeatView): number {
  const sinceLastCall = events.slice(events.findLastIndex((event) => event.call !== null) + 1);
  const newRanks = new Set(sinceLastCall.map((event) => event.rank));
  for (const card of hand) newRanks.delete(rankOf(card));
  return COST.card * pile + COST.newRank * newRanks.size;
}

function leadsNext(view: SeatView, claim: Claim): boolean {
  return claimRuleOf(view.rules).hasFreeLead && sitsAfter(view, claim);
}
