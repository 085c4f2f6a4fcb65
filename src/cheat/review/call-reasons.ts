import { nameRank, RANKS } from '../../cards/card.ts';
import { at } from '../../shared/lists.ts';
import { plural } from '../../shared/words.ts';
import type { Heard } from '../players/expert/habits.ts';
import type { Position } from '../players/expert/position.ts';
import { COPIES } from '../players/expert/ranks.ts';
import { nameChance, nameClaim, nameCount } from '../words.ts';
import type { Speakers } from './evidence.ts';
import type { Reason } from './kinds.ts';

/** A claim as one seat saw it. `chance` is the chance that it is a lie. */
export interface Hearing {
  readonly position: Position;
  readonly speakers: Speakers;
  readonly claim: Heard;
  readonly chance: number;
}

const LIKELY = 0.5;

/** The plainest true reason for calling a claim, if there is one. */
export function whyCall(hearing: Hearing): Reason | undefined {
  const { position, claim, chance } = hearing;
  const { notes } = position;
  if (notes.isProvedFalse(claim)) return { kind: 'provable-lie', reason: proofAgainst(hearing) };
  if (notes.isLastPlay(claim)) {
    const reason = 'It was a last play. If it stood they were out, so only a call could stop them.';
    return { kind: 'last-play', reason };
  }
  if (chance >= LIKELY) {
    const reason = `The chance of a bluff was ${nameChance(chance)}, going by this hand and the play so far.`;
    return { kind: 'likely-lie', reason };
  }
  const isNext = notes.claimRule.hasFreeLead && notes.seatAfter(claim.seat) === notes.seat;
  return isNext ? { kind: 'free-lead', reason: leadWon(hearing) } : undefined;
}

export function whyPass(hearing: Hearing): Reason {
  const odds = nameChance(hearing.chance);
  const reason = `The chance of a bluff was ${odds}, and a wrong call meant picking up ${pileOf(hearing)}.`;
  return { kind: 'rash-call', reason };
}

function pileOf({ position: { notes }, claim }: Hearing): string {
  return plural(notes.cards.of(notes.pile) + claim.count, 'card');
}

function proofAgainst({ position: { notes }, claim }: Hearing): string {
  const rank = at(RANKS, claim.rank);
  const [held, laid] = [notes.held.of(claim.rank), notes.laid.of(claim.rank)];
  if (held + laid + claim.count > COPIES) {
    const known = [
      held > 0 && `held ${nameClaim(rank, held)}`,
      laid > 0 && `had put ${nameClaim(rank, laid)} in the pile`,
    ];
    const more = `${nameCount(claim.count)} more ${claim.count === 1 ? 'was' : 'were'}`;
    return `This player ${known.filter(Boolean).join(' and ')}, so ${more} impossible.`;
  }
  const most = notes.proof.most(claim.seat, claim.rank);
  const limit = most === 0 ? `no ${nameRank(rank, 2)}` : `at most ${nameClaim(rank, most)}`;
  return `This player had seen where the ${nameRank(rank, 2)} went, so the other could have ${limit}.`;
}

function leadWon(hearing: Hearing): string {
  const { position, claim } = hearing;
  const isStuck = (position.ranks & position.following(claim.rank)) === 0;
  const plight = isStuck
    ? 'This player was next, with nothing to follow it.'
    : 'This player was next.';
  return `${plight} Right or wrong, a call clears the pile for a lead of any rank, which was worth risking ${pileOf(hearing)}.`;
}
