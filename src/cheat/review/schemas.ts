import * as v from 'valibot';
import { RANKS } from '../../cards/card.ts';
import { CardCode } from '../../cards/schemas.ts';
import { chance, count, type Infer, list } from '../../shared/schemas.ts';
import { Replay, ReplayMove } from '../schemas.ts';
import { KINDS } from './kinds.ts';

// docs/cheat-api.md describes each field. Pages import only the types.

/** Counted from 1, as in `#turn=1`. */
const turn = count;

const Move = v.variant('type', [
  v.strictObject({ type: v.literal('play'), rank: v.picklist(RANKS), cards: list(CardCode) }),
  v.strictObject({ type: v.picklist(['call', 'pass']) }),
]);

const Mistake = v.strictObject({
  turn,
  made: Move,
  expert: Move,
  /** The chance of coming first that it gave up. */
  cost: chance,
  kind: v.picklist(KINDS),
  reason: v.string(),
});
export type Mistake = Infer<typeof Mistake>;

const Review = v.strictObject({
  /** At the deal, and after each turn. */
  winChance: list(chance),
  bluffsGotAway: list(turn),
  callsMissed: list(turn),
  callsWasted: list(turn),
  /** The costliest first. */
  mistakes: list(Mistake),
});
export type Review = Infer<typeof Review>;

export const ReviewedReplay = v.strictObject({
  ...Replay.entries,
  moves: list(v.strictObject({ ...ReplayMove.entries, bluffChance: list(v.nullable(chance)) })),
  /** False under rules that the expert has not learnt. A review then has no chances and no mistakes. */
  judged: v.boolean(),
  /** By seat. */
  reviews: list(Review),
});
export type ReviewedReplay = Infer<typeof ReviewedReplay>;
