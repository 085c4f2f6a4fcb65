import { type Card, RANKS, type Rank, rankOf } from '../../cards/card.ts';
import { shuffle } from '../../cards/shuffle.ts';
import type { Stream } from '../../cards/stream.ts';
import { at } from '../../shared/lists.ts';
import { ofRank, without } from '../hand.ts';
import { claimRuleOf, copiesIn, isParty, mostLaid, type Rules } from '../house-rules.ts';
import { isCheat, type Play } from '../rules.ts';
import type { Claim } from '../schemas.ts';
import { maySkip, type SeatView } from '../view.ts';
import { isLastPlay, isProvedFalse, sitsAfter } from './baselines.ts';
import { Memory } from './memory.ts';
import type { Player } from './player.ts';

/** An honest turn sheds one rank, so a play's worth is counted in ranks cleared from the hand. */
const WORTH = {
  card: 0.14,
  /** This is for each rank kept within two of the claim, which may be playable next turn. */
  neighbour: 0.4,
  /** If ranks come in a fixed order, this is for each turn sooner that the last one kept is due. */
  sooner: 0.25,
  goingOut: 5,
  /** A first big lie on an empty pile costs only a turn, and shows whether obvious lies get called. */
  probe: 3,
} as const;

/** The cost of picking up the pile: a fixed part, plus some for each card and each new rank. */
const COST = { caught: 0.1, card: 2, newRank: 3.1 } as const;

/** A party needs more doubt, because the caller takes the whole risk for a gain that many share. */
const DOUBT_TO_CALL = { usual: 0.65, party: 0.8 } as const;
/** Any call empties the pile, which lets the next seat lead what it likes. */
const WORTH_OF_LEAD = 0.45;
/** A little randomness in every choice stops a table of hard players from looping. */
const JITTER = 0.1;
/** A game counts as deadlocked after this many turns with nobody going out. */
const DEADLOCK = 80;

/** The hand's cards by rank, the least useful first. */
type RankGroups = readonly (readonly Card[])[];
/** Returns how many of our turns away a set's rank is, when ranks come in a fixed order. */
type TurnsUntilDue = (set: readonly Card[]) => number;

export const hard: Player = {
  play(view, randomBelow) {
    const memory = new Memory(view);
    const waits = waitsOf(view);
    const sets = setsOf(view.hand, waits, randomBelow);
    const loss = COST.caught + costOfPile(view);
    const worthOf = (play: Play): number => {
      const risk = riskOf(play, view, memory);
      const expected = (1 - risk) * gainOf(play, sets, waits, view.rules) - risk * loss;
      return expected + (isProbe(play, view, memory) ? WORTH.probe : 0) + jitter(randomBelow);
    };
    const skips = maySkip(view) ? [{ rank: at(view.ranks, 0), cards: [] }] : [];
    return [
      ...view.ranks.flatMap((rank) => playsClaiming(rank, sets, mostLaid(view.rules))),
      ...skips,
    ]
      .map((play) => ({ play, worth: worthOf(play) }))
      .reduce((best, next) => (next.worth > best.worth ? next : best)).play;
  },

  calls(view, claim, randomBelow) {
    if (isLastPlay(view, claim)) return true;
    if (isDeadlocked(view) && randomBelow(2) === 0) return false;
    if (isProvedFalse(view, claim)) return true;
    const lead = leadsNext(view, claim) ? WORTH_OF_LEAD / (1 + costOfPile(view) / 2) : 0;
    const enough = isParty(view.rules) ? DOUBT_TO_CALL.party : DOUBT_TO_CALL.usual;
    return new Memory(view).doubt(claim) + lead + jitter(randomBelow) > enough;
  },
};

/**
 * When ranks come in a fixed order, each can gather in one hand, so that every forced lie is caught
 * and nobody ever goes out. Letting some lies pass mixes the cards again.
 */
function isDeadlocked({ rules, events }: SeatView): boolean {
  if (!claimRuleOf(rules).timetable) return false;
  return events.length - events.findLastIndex((event) => event.place !== null) > DEADLOCK;
}

function jitter(randomBelow: Stream): number {
  return JITTER * (randomBelow(101) / 100 - 0.5);
}

function waitsOf({ rules, events, seats }: SeatView): TurnsUntilDue | undefined {
  const { timetable } = claimRuleOf(rules);
  if (!timetable) return undefined;
  const stillIn = seats.filter((seat) => !seat.place).length;
  const due = RANKS.map((_, later) => timetable(events.length + (later + 1) * stillIn));
  return (set) => due.indexOf(rankOf(at(set, 0))) + 1;
}

function setsOf(
  hand: readonly Card[],
  waits: TurnsUntilDue | undefined,
  randomBelow: Stream,
): RankGroups {
  const sets = RANKS.map((rank) => ofRank(hand, rank)).filter((set) => set.length > 0);
  return shuffle(sets, randomBelow).toSorted((a, b) =>
    waits ? waits(b) - waits(a) : a.length - b.length,
  );
}

/** Lists the plays for one claim: its true cards, the least useful cards, or a mix of both. */
function playsClaiming(rank: Rank, sets: RankGroups, most: number): Play[] {
  const honest = sets.find((set) => rankOf(at(set, 0)) === rank) ?? [];
  const odd = sets
    .filter((set) => set !== honest)
    .slice(0, most)
    .flat();
  const options: Play[] = [];
  for (let count = 1; count <= most; count++) {
    const extra = count - honest.length;
    if (count <= odd.length) options.push({ rank, cards: odd.slice(0, count) });
    if (honest.length > 0 && extra >= 0 && extra <= odd.length) {
      options.push({ rank, cards: [...honest, ...odd.slice(0, extra)] });
    }
  }
  return options;
}

function gainOf(
  { rank, cards }: Play,
  sets: RankGroups,
  waits: TurnsUntilDue | undefined,
  rules: Rules,
): number {
  const kept = sets.filter((set) => without(set, cards).length > 0);
  const ahead = kept.length === 0 ? WORTH.goingOut : outlookOf(kept, rank, waits, rules);
  return sets.length - kept.length + WORTH.card * cards.length + ahead;
}

function outlookOf(
  kept: RankGroups,
  claimed: Rank,
  waits: TurnsUntilDue | undefined,
  rules: Rules,
): number {
  if (waits) return WORTH.sooner * (RANKS.length - Math.max(...kept.map(waits)));
  if (!claimRuleOf(rules).hasNeighbours) return 0;
  return WORTH.neighbour * kept.filter((set) => distance(rankOf(at(set, 0)), claimed) <= 2).length;
}

function distance(a: Rank, b: Rank): number {
  const apart = Math.abs(RANKS.indexOf(a) - RANKS.indexOf(b));
  return Math.min(apart, RANKS.length - apart);
}

function riskOf(play: Play, view: SeatView, memory: Memory): number {
  if (!isCheat(play)) return 0;
  if (play.cards.length === view.hand.length) return memory.alertness;
  const risk = memory.risk(play.rank, play.cards.length);
  // A player who can skip need not be caught to learn how often this table calls.
  return maySkip(view) ? Math.max(risk, memory.callRate) : risk;
}

function isProbe(play: Play, { pile, hand, rules }: SeatView, memory: Memory): boolean {
  const most = mostLaid(rules);
  const isBold = play.cards.length === most && hand.length > most && isCheat(play);
  if (!isBold || pile > 0 || memory.hasTestedAlertness) return false;
  // On an empty pile, any card of the rank that we lack is in a hand that can disprove the claim.
  return ofRank(hand, play.rank).length < copiesIn(rules);
}

function costOfPile({ events, hand, pile }: SeatView): number {
  const onPile = events.slice(events.findLastIndex((it) => it.call || it.discarded) + 1);
  const newRanks = new Set(onPile.map((event) => event.rank));
  for (const card of hand) newRanks.delete(rankOf(card));
  return COST.card * pile + COST.newRank * newRanks.size;
}

function leadsNext(view: SeatView, claim: Claim): boolean {
  const { hasFreeLead, winnerLeads } = claimRuleOf(view.rules);
  return hasFreeLead && !winnerLeads && sitsAfter(view, claim);
}
