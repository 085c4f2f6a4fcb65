import { nameRank, RANKS } from '../../cards/card.ts';
import { at } from '../../shared/lists.ts';
import { plural } from '../../shared/words.ts';
import { type Candidate, ranksKept } from '../players/expert/plays.ts';
import type { SeatPosition } from '../players/expert/position.ts';
import { sizeOf } from '../players/expert/ranks.ts';
import { nameClaim } from '../words.ts';
import type { Reason } from './kinds.ts';

/** The play that a seat made, and an honest one that it could have made. */
export interface PlayContext {
  readonly position: SeatPosition;
  readonly made: Candidate;
  readonly honest: Candidate;
}

/** Two chances must differ by more than this for a reason to rest on them. */
const NOTABLE_GAP = 0.25;

/** Returns the simplest reason why the honest play was better, if there is one. */
export function whyBetter(context: PlayContext): Reason | undefined {
  const { position, made, honest } = context;
  if (ranksKept(position, honest) === 0) {
    const reason = `Laying ${namePlay(honest)} would have emptied the hand, and no call could have stopped it.`;
    return { kind: 'going-out', reason };
  }
  if (made.falseCards.length > 0) return whyNotBluff(context);
  return whyNotKeepBack(context) ?? whyOtherRank(context);
}

function whyNotBluff({ position, made, honest }: PlayContext): Reason {
  const { cards, pile } = position.notes;
  const choice = `This player could have laid ${namePlay(honest)} honestly.`;
  const risk = `risked picking up ${plural(cards.of(pile) + countOf(made), 'card')}`;
  if (ranksKept(position, made) === 0) {
    const reason = `${choice} Bluffing on a last play, which only a call could stop, ${risk}.`;
    return { kind: 'last-bluff', reason };
  }
  return { kind: 'exposed-bluff', reason: `${choice} The bluff ${risk}.` };
}

function whyNotKeepBack({ position, made, honest }: PlayContext): Reason | undefined {
  if (sizeOf(ranksKept(position, made)) <= sizeOf(ranksKept(position, honest))) return undefined;
  const kept = nameClaim(at(RANKS, made.rank), position.notes.held.of(made.rank) - made.trueCards);
  const reason = `With ${kept} kept back, that rank still needed a turn of its own.`;
  return { kind: 'kept-back', reason };
}

function whyOtherRank({ position, made, honest }: PlayContext): Reason | undefined {
  const stuck = ({ rank }: Candidate): number =>
    position.lacks(position.next, position.following(rank));
  if (stuck(honest) - stuck(made) <= NOTABLE_GAP) return undefined;
  const [better, worse] = [honest, made].map(({ rank }) => nameRank(at(RANKS, rank), 2));
  const reason = `We estimate that the next player would have found ${better} harder to follow than ${worse}.`;
  return { kind: 'blocks-next', reason };
}

function countOf({ trueCards, falseCards }: Candidate): number {
  return trueCards + falseCards.length;
}

function namePlay(play: Candidate): string {
  return nameClaim(at(RANKS, play.rank), countOf(play));
}
