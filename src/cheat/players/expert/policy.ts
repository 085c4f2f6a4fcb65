import type { Stream } from '../../../cards/stream.ts';
import { at } from '../../../shared/lists.ts';
import type { SeatView } from '../../view.ts';
import type { Player } from '../player.ts';
import { claimFeatures, FEATURE_NAMES, playFeatures, situationFeatures } from './features.ts';
import type { NumericClaim } from './habits.ts';
import { type Features, logistic, Network, type SavedNetwork, softmax } from './network.ts';
import { type Notebook, toNumericClaim } from './notebook.ts';
import { type Candidate, candidatesIn, toPlay } from './plays.ts';
import { SeatPosition } from './position.ts';

/** One network scores plays, and the other scores a call against a pass. */
export interface Policy {
  readonly play: Network;
  readonly call: Network;
}

export type SavedPolicy = Readonly<Record<keyof Policy, SavedNetwork>>;

export const POLICY_INPUTS = {
  play: [...FEATURE_NAMES.situation, ...FEATURE_NAMES.play],
  call: [...FEATURE_NAMES.situation, ...FEATURE_NAMES.claim],
} as const;

export function loadPolicy({ play, call }: SavedPolicy): Policy {
  return {
    play: Network.load(play, POLICY_INPUTS.play),
    call: Network.load(call, POLICY_INPUTS.call),
  };
}

/** The random stream gives whole numbers, so chances are drawn to this resolution. */
const PARTS = 1_000_000;
/** Attention starts to fall after `from` turns with nobody out, by 1 over `fade` turns. */
const ATTENTION = { from: 80, fade: 100, leastAttention: 0.25 } as const;

interface PlayChances {
  readonly situation: Features;
  readonly candidates: readonly Candidate[];
  readonly details: readonly Features[];
  readonly chances: readonly number[];
}

interface CallChance {
  readonly situation: Features;
  readonly detail: Features;
  readonly chance: number;
}

export function weighPlays(policy: Policy, position: SeatPosition): PlayChances {
  const situation = situationFeatures(position);
  const candidates = candidatesIn(position);
  const details = playFeatures(position, candidates);
  const network = policy.play.withSituation(situation);
  const chances = softmax(details.map((detail) => network.score(detail)));
  return { situation, candidates, details, chances };
}

/** A last play is always called, because its player goes out if it stands. */
export function weighCall(policy: Policy, position: SeatPosition, claim: NumericClaim): CallChance {
  const situation = situationFeatures(position);
  const detail = claimFeatures(position, claim);
  const chance = position.notes.isLastPlay(claim)
    ? 1
    : logistic(policy.call.withSituation(situation).score(detail));
  return { situation, detail, chance };
}

/**
 * Returns the chance that the expert considers calling a claim at all. Good players can block each
 * other for ever, by calling to win the lead or by catching every forced lie. So the longer nobody
 * goes out, the more claims are let pass.
 */
export function attentionTo(notes: Notebook, claim: NumericClaim): number {
  const isGift = !notes.claimRule.timetable && notes.isProvedFalse(claim);
  if (isGift || notes.isLastPlay(claim)) return 1;
  const overdue = Math.max(0, notes.turnsSinceOut - ATTENTION.from);
  return Math.max(ATTENTION.leastAttention, 1 - overdue / ATTENTION.fade);
}

export function happens(chance: number, randomBelow: Stream): boolean {
  return randomBelow(PARTS) < chance * PARTS;
}

/** Draws an index by its chance. */
export function drawIndex(chances: readonly number[], randomBelow: Stream): number {
  let rest = randomBelow(PARTS) / PARTS;
  for (const [index, chance] of chances.entries()) {
    rest -= chance;
    if (rest < 0) return index;
  }
  return chances.length - 1;
}

/** Makes a player from a policy. `notebookOf` returns a view's notebook, new or cached. */
export function playerOf(policy: Policy, notebookOf: (view: SeatView) => Notebook): Player {
  return {
    play(view, randomBelow) {
      const { candidates, chances } = weighPlays(policy, new SeatPosition(notebookOf(view)));
      return toPlay(at(candidates, drawIndex(chances, randomBelow)), view.hand);
    },
    calls(view, claim, randomBelow) {
      const notes = notebookOf(view);
      const numericClaim = toNumericClaim(claim);
      if (!happens(attentionTo(notes, numericClaim), randomBelow)) return false;
      return happens(weighCall(policy, new SeatPosition(notes), numericClaim).chance, randomBelow);
    },
  };
}
