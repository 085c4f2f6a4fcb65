import { nameRank, RANKS } from '../../cards/card.ts';
import { at } from '../../shared/lists.ts';
import { plural } from '../../shared/words.ts';
import type { NumericClaim } from '../players/expert/habits.ts';
import type { SeatPosition } from '../players/expert/position.ts';
import { COPIES } from '../players/expert/ranks.ts';
import { nameChance, nameClaim, nameCount } from '../words.ts';
import type { PlayerTypes } from './features.ts';
import type { Reason } from './kinds.ts';

/** A claim as one seat saw it. `chance` is the chance that it is a lie. */
export interface ClaimContext {
  readonly position: SeatPosition;
  readonly playerTypes: PlayerTypes;
  readonly claim: NumericClaim;
  readonly chance: number;
}

const LIKELY = 0.5;

/** The plainest true reason for calling a claim, if there is one. */
export function whyCall(context: ClaimContext): Reason | undefined {
  const { position, claim, chance } = context;
  const { notes } = position;
  if (notes.isProvedFalse(claim)) return { kind: 'provable-lie', reason: proofAgainst(context) };
  if (notes.isLastPlay(claim)) {
    const reason = 'It was a last play. If it stood they were out, so only a call could stop them.';
    return { kind: 'last-play', reason };
  }
  if (chance >= LIKELY) {
    const reason = `The estimated chance of a bluff was ${nameChance(chance)}, going by this hand and the play so far.`;
    return { kind: 'likely-lie', reason };
  }
  const isNext = notes.claimRule.hasFreeLead && notes.seatAfter(claim.seat) === notes.seat;
  return isNext ? { kind: 'free-lead', reason: leadWon(context) } : undefined;
}

export function whyPass(context: ClaimContext): Reason {
  const odds = nameChance(context.chance);
  const reason = `This player had no proof, and a wrong call meant picking up ${pileOf(context)}. The estimated chance of a bluff was ${odds}.`;
  return { kind: 'rash-call', reason };
}

function pileOf({ position: { notes }, claim }: ClaimContext): string {
  return plural(notes.cards.of(notes.pile) + claim.count, 'card');
}

function proofAgainst({ position: { notes }, claim }: ClaimContext): string {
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

function leadWon(context: ClaimContext): string {
  const { position, claim } = context;
  const isStuck = (position.ranks & position.following(claim.rank)) === 0;
  const plight = isStuck
    ? 'This player was next, with nothing to follow it.'
    : 'This player was next.';
  return `${plight} Right or wrong, a call clears the pile for a lead of any rank. We estimate that this was worth risking ${pileOf(context)}.`;
}
