import { RANKS } from '../../cards/card.ts';
import { at } from '../../util/lists.ts';
import { plural } from '../../util/words.ts';
import { exposureTo } from '../players/expert/beliefs.ts';
import { SMALL_PILE } from '../players/expert/habits.ts';
import { type Option, ranksKept } from '../players/expert/plays.ts';
import type { Position } from '../players/expert/position.ts';
import {
  has,
  RANK_NUMBERS,
  type RankNumber,
  type RankSet,
  sizeOf,
  spanOf,
} from '../players/expert/ranks.ts';
import { nameChance, nameClaim } from '../words.ts';

/** A gap between two chances that is worth a mention. */
const MARKED = 0.25;

/** What a play does, in the terms that a reason uses. */
interface Effect {
  readonly claim: string;
  readonly count: number;
  readonly isLie: boolean;
  readonly isLast: boolean;
  /** The chance that someone holds enough of the rank to disprove it. */
  readonly exposure: number;
  /** Cards of the claimed rank that stay in the hand, in words. */
  readonly heldBack: string | undefined;
  readonly ranksLeft: number;
  /** With no timetable: ranks kept near the claim, and the chance that the next seat is stuck. */
  readonly inReach: number;
  readonly blocks: number;
  /** Under a timetable: how many of our turns it takes for every rank kept to come up. */
  readonly turnsLeft: number;
}

/** Gives its sentence if it holds. `pile` is the cards already there. */
type Reason = (better: Effect, made: Effect, pile: number) => string | false;

/** The plainest come first. */
const REASONS: readonly Reason[] = [
  (better) =>
    better.isLast &&
    !better.isLie &&
    'That would have put you out, and no call could have stopped it.',
  (better, made) =>
    made.isLast &&
    made.isLie &&
    !better.isLast &&
    'A last play is nearly always called, so save a true one for the end.',
  (better, made) =>
    made.isLie &&
    made.exposure - (better.isLie ? better.exposure : 0) > MARKED &&
    `The chance that another hand could disprove ${made.claim} was ${nameChance(made.exposure)}.`,
  (better, made, pile) =>
    made.isLie &&
    !better.isLie &&
    `You had a true play, so there was no need to risk picking up ${plural(pile + made.count, 'card')}.`,
  (better, made) =>
    !made.isLie &&
    made.heldBack !== undefined &&
    better.ranksLeft < made.ranksLeft &&
    `You kept back ${made.heldBack}, so that rank still needed a turn of its own.`,
  (better, made, pile) =>
    better.isLie &&
    !made.isLie &&
    better.ranksLeft < made.ranksLeft &&
    `${pile <= SMALL_PILE ? 'With so small a pile a bluff was cheap' : 'A bluff was worth the risk'}. It would have left you ${ranksAgainst(better, made)}.`,
  (better, made) =>
    better.ranksLeft < made.ranksLeft &&
    `A true play clears one rank, so ranks count for more than cards. This would have left you ${ranksAgainst(better, made)}.`,
  (better, made) =>
    better.turnsLeft < made.turnsLeft &&
    `It sheds what comes round last. The rest would have come up within ${plural(better.turnsLeft, 'turn')} of yours, and not ${made.turnsLeft}.`,
  (better, made) =>
    made.isLie && better.isLie && better.count < made.count && 'A smaller bluff draws fewer calls.',
  (better, made) =>
    better.blocks - made.blocks > MARKED &&
    `The next player was likelier to be stuck after that claim: ${nameChance(better.blocks)}, against ${nameChance(made.blocks)}.`,
  (better, made) =>
    better.inReach > made.inReach &&
    'It keeps more of your ranks near the claim, so you are likelier to have a true play next time.',
  (better, made) =>
    better.count > made.count && `It gets rid of ${better.count} cards, and not ${made.count}.`,
];

/** The plainest true reason why one play beats another, if there is one. */
export function whyBetter(position: Position, better: Option, made: Option): string | undefined {
  const { cards, pile } = position.notes;
  const effects = [effectOf(position, better), effectOf(position, made)] as const;
  return REASONS.map((reason) => reason(...effects, cards.of(pile))).find((it) => it !== false);
}

function ranksAgainst(better: Effect, made: Effect): string {
  return `${plural(better.ranksLeft, 'rank')} to get rid of, and not ${made.ranksLeft}`;
}

function effectOf(position: Position, option: Option): Effect {
  const { notes, hasTimetable } = position;
  const { rank, trueCards, falseCards } = option;
  const count = trueCards + falseCards.length;
  const kept = ranksKept(position, option);
  const spare = notes.held.of(rank) - trueCards;
  return {
    claim: nameClaim(at(RANKS, rank), count),
    count,
    isLie: falseCards.length > 0,
    isLast: kept === 0,
    exposure: exposureTo(position.holdings(rank), count),
    heldBack: spare > 0 ? nameClaim(at(RANKS, rank), spare) : undefined,
    ranksLeft: sizeOf(kept),
    inReach: hasTimetable ? 0 : sizeOf(kept & twoClaimsOn(position, rank)),
    blocks: hasTimetable ? 0 : position.lacks(position.next, position.following(rank)),
    turnsLeft: spanOf(position.timetableAfter(kept)),
  };
}

/** The ranks that can come up two claims after this one. */
function twoClaimsOn(position: Position, rank: RankNumber): RankSet {
  const next = RANK_NUMBERS.filter((each) => has(position.following(rank), each));
  return next.reduce((ranks, each) => ranks | position.following(each), 0);
}
