import * as v from 'valibot';
import { Game, scan } from '../../colours/api/replies.ts';
import { count, list } from '../../shared/schemas.ts';
import { FAULT_CODES, VERDICTS } from '../faults.ts';
import { SLIPS } from '../slips.ts';

export const Marking = v.strictObject({
  verdict: v.picklist(VERDICTS),
  sure: v.boolean(),
  unread: list(v.strictObject({ line: count, text: v.string() })),
  faults: list(
    v.strictObject({
      code: v.picklist(FAULT_CODES),
      line: v.optional(count),
      trick: v.optional(count),
      slip: v.optional(v.picklist(Object.keys(SLIPS))),
      message: v.string(),
    }),
  ),
  game: v.nullable(Game),
  stated: v.strictObject(scan),
});
