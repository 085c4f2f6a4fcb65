import * as v from 'valibot';
import { RANKS } from '../../cards/card.ts';
import { CardCode } from '../../cards/schemas.ts';
import { chance, count, type Infer, list } from '../../shared/schemas.ts';
import { Replay, ReplayMove } from '../schemas.ts';
import { MISTAKE_KINDS } from './kinds.ts';

// docs/cheat-api.md describes each field. Pages import only the types, to stay light.

/** Turns count from 1, as in `#turn=1`. */
const turn = count;

const Move = v.variant('type', [
  v.strictObject({ type: v.literal('play'), rank: v.picklist(RANKS), cards: list(CardCode) }),
  v.strictObject({ type: v.picklist(['call', 'pass']) }),
]);

const Mistake = v.strictObject({
  turn,
  made: Move,
  expert: Move,
  /** How much the move lowered the chance of coming first. */
  cost: chance,
  kind: v.picklist(MISTAKE_KINDS),
  reason: v.string(),
});
export type Mistake = Infer<typeof Mistake>;

const Review = v.strictObject({
  /** There is one chance for the deal and one after each turn. */
  winChance: list(chance),
  bluffsGotAway: list(turn),
  callsMissed: list(turn),
  callsWasted: list(turn),
  /** The costliest mistake comes first. */
  mistakes: list(Mistake),
});
export type Review = Infer<typeof Review>;

export const ReviewedReplay = v.strictObject({
  ...Replay.entries,
  moves: list(v.strictObject({ ...ReplayMove.entries, bluffChance: list(v.nullable(chance)) })),
  /** False under rules that the expert has not learnt. A review then has no chances and no mistakes. */
  judged: v.boolean(),
  /** There is one review for each seat. */
  reviews: list(Review),
});
export type ReviewedReplay = Infer<typeof ReviewedReplay>;
