import { RANKS } from '../../cards/card.ts';
import { at } from '../../shared/lists.ts';
import { plural } from '../../shared/words.ts';
import { exposureTo } from '../players/expert/beliefs.ts';
import { type Candidate, ranksKept } from '../players/expert/plays.ts';
import type { SeatPosition } from '../players/expert/position.ts';
import {
  has,
  RANK_NUMBERS,
  type RankNumber,
  type RankSet,
  sizeOf,
  spanOf,
} from '../players/expert/ranks.ts';
import { nameChance, nameClaim } from '../words.ts';
import type { MistakeKind, Reason } from './kinds.ts';

/** Two chances must differ by more than this for a reason to mention them. */
const NOTABLE_GAP = 0.25;

interface PlayEffect {
  readonly claim: string;
  readonly isLie: boolean;
  readonly isLast: boolean;
  /** The chance that someone holds enough of the rank to disprove it. A true play has none. */
  readonly exposure: number;
  /** Cards of the claimed rank that stay in the hand, in words. */
  readonly heldBack: string | undefined;
  readonly ranksLeft: number;
  /** The number of ranks kept near the claim, and the chance that the next seat cannot follow. */
  readonly inReach: number;
  readonly blocks: number;
  /** How many of our turns it takes for every rank kept to come up, if ranks have a fixed order. */
  readonly turnsLeft: number;
}

/** Each test returns its sentence if it applies. The simplest reasons come first. */
type ReasonTests = Readonly<
  Partial<Record<MistakeKind, (better: PlayEffect, made: PlayEffect) => string | false>>
>;

const RISK_TESTS: ReasonTests = {
  'going-out': (better) =>
    better.isLast &&
    !better.isLie &&
    'The expert’s play goes out, and no call could have stopped it.',
  'last-bluff': (better, made) =>
    made.isLast &&
    made.isLie &&
    !better.isLast &&
    'A last play is nearly always called, so it is better to save a true one for the end.',
  'exposed-bluff': (better, made) =>
    made.exposure - better.exposure > NOTABLE_GAP &&
    `The chance that another hand could disprove ${made.claim} was ${nameChance(made.exposure)}.`,
};

/** These compare what is left in the hand, so they apply only to two true plays or two bluffs. */
const HAND_TESTS: ReasonTests = {
  'kept-back': (better, made) =>
    !made.isLie &&
    made.heldBack !== undefined &&
    better.ranksLeft < made.ranksLeft &&
    `With ${made.heldBack} kept back, that rank still needed a turn of its own.`,
  'fewer-ranks': (better, made) =>
    better.ranksLeft < made.ranksLeft &&
    `Ranks count for more than cards. ${ifItStands(better)} leaves ${plural(better.ranksLeft, 'rank')} to get rid of, and not ${made.ranksLeft}.`,
  timetable: (better, made) =>
    better.turnsLeft < made.turnsLeft &&
    `${ifItStands(better)} sheds what comes round last. The rest come up within ${plural(better.turnsLeft, 'turn')} of this player’s, and not ${made.turnsLeft}.`,
  'blocks-next': (better, made) =>
    better.blocks - made.blocks > NOTABLE_GAP &&
    `${ifItStands(better)} is likelier to leave the next player stuck: ${nameChance(better.blocks)}, against ${nameChance(made.blocks)}.`,
  'in-reach': (better, made) =>
    better.inReach > made.inReach &&
    `${ifItStands(better)} keeps more ranks near the claim, so a true play is likelier next time.`,
};

/** Returns the simplest reason why one play beats another. It never advises a bluff over the truth. */
export function whyBetter(
  position: SeatPosition,
  better: Candidate,
  made: Candidate,
): Reason | undefined {
  const [advised, played] = [effectOf(position, better), effectOf(position, made)];
  if (advised.isLie && !played.isLie) return undefined;
  const risk = advised.isLie
    ? ` Both are bluffs, and the chance that a hand could disprove the expert’s was ${nameChance(advised.exposure)}.`
    : '';
  const tests = { ...RISK_TESTS, ...(advised.isLie === played.isLie && HAND_TESTS) };
  for (const [kind, test] of Object.entries(tests)) {
    const reason = test(advised, played);
    if (reason) return { kind: kind as MistakeKind, reason: reason + risk };
  }
  return undefined;
}

function ifItStands({ isLie }: PlayEffect): string {
  return isLie ? 'If nobody calls, the expert’s play' : 'The expert’s play';
}

function effectOf(position: SeatPosition, candidate: Candidate): PlayEffect {
  const { notes, hasTimetable } = position;
  const { rank, trueCards, falseCards } = candidate;
  const count = trueCards + falseCards.length;
  const kept = ranksKept(position, candidate);
  const spare = notes.held.of(rank) - trueCards;
  return {
    claim: nameClaim(at(RANKS, rank), count),
    isLie: falseCards.length > 0,
    isLast: kept === 0,
    exposure: falseCards.length > 0 ? exposureTo(position.holdings(rank), count) : 0,
    heldBack: spare > 0 ? nameClaim(at(RANKS, rank), spare) : undefined,
    ranksLeft: sizeOf(kept),
    inReach: hasTimetable ? 0 : sizeOf(kept & twoClaimsOn(position, rank)),
    blocks: hasTimetable ? 0 : position.lacks(position.next, position.following(rank)),
    turnsLeft: spanOf(position.timetableAfter(kept)),
  };
}

/** The ranks that can come up two claims after this one. */
function twoClaimsOn(position: SeatPosition, rank: RankNumber): RankSet {
  const next = RANK_NUMBERS.filter((each) => has(position.following(rank), each));
  return next.reduce((ranks, each) => ranks | position.following(each), 0);
}
