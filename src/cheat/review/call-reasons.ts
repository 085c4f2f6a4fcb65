import { nameRank, RANKS } from '../../cards/card.ts';
import { at } from '../../util/lists.ts';
import { plural } from '../../util/words.ts';
import { COPIES } from '../house-rules.ts';
import type { Heard } from '../players/expert/habits.ts';
import type { Position } from '../players/expert/position.ts';
import { nameChance, nameClaim, nameCount } from '../words.ts';
import type { Speakers } from './evidence.ts';

/** A claim as one seat heard it. `chance` is that of its being a lie. */
export interface Hearing {
  readonly position: Position;
  readonly speakers: Speakers;
  readonly claim: Heard;
  readonly chance: number;
}

const LIKELY = 0.5;
/** Below this chance, the hope of catching a lie is no reason to call. */
const FAINT = 0.1;
/** With this few cards, a player is a turn or two from going out. */
const NEARLY_OUT = 3;
/** A pile that should add fewer new ranks than this to a hand is cheap to pick up. */
const CHEAP_PILE = 1.5;

/** The plainest true reason for calling a claim, if there is one. */
export function whyCall(hearing: Hearing): string | undefined {
  const { position, claim, chance } = hearing;
  const { notes } = position;
  const left = notes.cards.of(claim.seat) - claim.count;
  const odds = `The chance of a bluff was ${nameChance(chance)}`;
  if (notes.isProvedFalse(claim)) return proofAgainst(hearing);
  if (left === 0)
    return 'It was their last play. If it stood they were out, so only a call could stop them.';
  if (chance >= LIKELY) return `${odds}, going by your hand and the play so far.`;
  if (notes.claimRule.hasFreeLead && notes.seatAfter(claim.seat) === notes.seat)
    return leadWon(hearing);
  if (chance < FAINT) return undefined;
  if (left <= NEARLY_OUT)
    return `${odds}, and they were down to ${plural(left, 'card')}. It was time to take a risk.`;
  if (position.newRanks < CHEAP_PILE)
    return `${odds}, and a wrong call was cheap: the pile held few ranks that you lacked.`;
  return `${odds}. A right call would have handed them ${pileOf(hearing)}, which was worth the risk.`;
}

export function whyPass(hearing: Hearing): string {
  const odds = nameChance(hearing.chance);
  return `The chance of a bluff was ${odds}, and a wrong call meant picking up ${pileOf(hearing)}.`;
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
    return `You ${known.filter(Boolean).join(' and ')}, so ${more} impossible.`;
  }
  const most = notes.proof.most(claim.seat, claim.rank);
  const limit = most === 0 ? `no ${nameRank(rank, 2)}` : `at most ${nameClaim(rank, most)}`;
  return `You had seen where the ${nameRank(rank, 2)} went, and they could have ${limit}.`;
}

function leadWon(hearing: Hearing): string {
  const { position, claim } = hearing;
  const isStuck = (position.ranks & position.following(claim.rank)) === 0;
  const plight = isStuck ? 'You were next, with nothing to follow it.' : 'You were next.';
  return `${plight} Right or wrong, a call clears the pile and lets you lead any rank, which was worth risking ${pileOf(hearing)}.`;
}
