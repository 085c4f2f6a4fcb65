import * as v from 'valibot';
import { BadInput } from '../../../shared/bad-input.ts';
import type { Entry } from '../../../shared/http/fields.ts';
import {
  choiceField,
  digitsField,
  fieldName,
  isBlank,
  textField,
  wholeField,
} from '../../../shared/http/fields.ts';
import { key } from '../../../shared/http/token.ts';
import { parseWhole } from '../../../shared/text.ts';
import {
  MOST_SECONDS,
  MOST_WAIT_SECONDS,
  REACTIONS,
  type TableTerms,
  USUAL_TERMS,
} from '../../tables/terms.ts';
import { HouseRules, level, MoveRequest, ScoreRequest, toRules } from '../requests.ts';

const seconds = (to: string, usual: number): v.GenericSchema<unknown, number> =>
  wholeField(`Seconds to ${to}: 1 to ${MOST_SECONDS}, and ${usual} by default.`, 1, MOST_SECONDS);

export const TermsRequest = v.strictObject({
  ...HouseRules.entries,
  level,
  playSeconds: v.optional(seconds('play', USUAL_TERMS.playSeconds)),
  callSeconds: v.optional(seconds('call', USUAL_TERMS.callSeconds)),
});

export const JoinTableRequest = v.strictObject({ ...ScoreRequest.entries, key });

export const NewTableRequest = v.strictObject({
  ...JoinTableRequest.entries,
  ...TermsRequest.entries,
});

const since = v.optional(
  wholeField('The turn of a view that you have. The events before it are left out.', 0),
);

export const TablePollRequest = v.strictObject({
  since,
  after: v.optional(wholeField('A version. While the view is still at it, the reply is 204.', 0)),
  wait: v.optional(
    digitsField(
      `Seconds for which a server may hold the poll until something changes. More than ${MOST_WAIT_SECONDS}, or "true", counts as ${MOST_WAIT_SECONDS}.`,
      parseWait,
    ),
  ),
});

export const TableMoveRequest = v.strictObject({
  turn: wholeField('The turn of the view that this move answers.', 0),
  ...v.omit(MoveRequest, ['step']).entries,
  since,
});

export const ReactionRequest = v.strictObject({
  kind: choiceField(`One of ${REACTIONS.join(', ')}.`, REACTIONS),
});

export const RematchRequest = v.strictObject({
  deal: v.optional(
    choiceField('now (the default), or later to open a lobby that others can join.', [
      'now',
      'later',
    ]),
  ),
});

function parseWait(text: string): number {
  const flag = ['false', 'true'].indexOf(text.trim().toLowerCase());
  return Math.min(
    MOST_WAIT_SECONDS,
    flag < 0 ? parseWhole(text, 0, Number.MAX_SAFE_INTEGER) : flag * MOST_WAIT_SECONDS,
  );
}

export function toTerms(
  fields: v.InferOutput<typeof TermsRequest>,
  usual = USUAL_TERMS,
): TableTerms {
  const level = fields.level ?? usual.level;
  return {
    rules: toRules(fields, level, usual.rules),
    level,
    playSeconds: fields.playSeconds ?? usual.playSeconds,
    callSeconds: fields.callSeconds ?? usual.callSeconds,
  };
}

/** A solo game takes a seed, so someone may try one here. Tell them why a table does not. */
export function refuseSeed(entries: readonly Entry[]): void {
  if (entries.some(([name, value]) => fieldName(name) === 'seed' && !isBlank(value))) {
    throw new BadInput(
      'A table takes no seed, because whoever chose it could see every hand. Leave it out.',
      'seed',
      'unknown-field',
    );
  }
}

export const VacateRequest = v.strictObject({
  name: v.optional(
    textField('Whom you mean. If somebody else has the seat now, they stay.', String),
  ),
});

export const ClosedRequest = v.strictObject({
  token: textField('The player’s token, which a beacon cannot send as a header.', String),
});
