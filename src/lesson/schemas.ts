import * as v from 'valibot';
import { SCORINGS } from '../colours/match-up.ts';
import type { Sequence } from '../colours/sequence.ts';
import { count, type Infer, link, list } from '../shared/schemas.ts';
import { ROUNDS, STAGES } from './lesson.ts';
import { VOTES } from './opinions.ts';

// These are the replies of a class's routes, and docs/classes.md describes each field. Pages import
// only the types.

const sequence = v.pipe(
  v.string(),
  v.regex(/^[RB]{3}$/),
  v.transform((text) => text as Sequence),
);

const Outcomes = v.strictObject({ user: count, computer: count, draw: count });
export type Outcomes = Infer<typeof Outcomes>;

const MatchUpResult = v.strictObject({
  stage: v.picklist(ROUNDS),
  user: sequence,
  computer: sequence,
  outcomes: Outcomes,
});
export type MatchUpResult = Infer<typeof MatchUpResult>;

const Pupil = v.strictObject({
  name: v.string(),
  played: count,
  /** In the `you-second` round, the computer's pick that the pupil must reply to. */
  computer: v.nullable(sequence),
  tally: v.strictObject({ 'you-first': Outcomes, 'you-second': Outcomes }),
  vote: v.nullable(v.picklist(VOTES)),
  prediction: v.nullable(sequence),
  /** Whether a prediction would be taken now. */
  mayPredict: v.boolean(),
});
export type Pupil = Infer<typeof Pupil>;

const Opinions = v.strictObject({
  fair: count,
  unfair: count,
  predicted: count,
  /** How many of those predictions are the computer's reply. */
  right: count,
});
export type Opinions = Infer<typeof Opinions>;

export const ClassSummary = v.strictObject({
  code: v.string(),
  version: count,
  title: v.string(),
  scoring: v.picklist(SCORINGS),
  stage: v.picklist(STAGES),
  step: count,
  locked: v.boolean(),
  pupils: count,
  /** After this time the class can no longer be opened. */
  expires: v.pipe(v.string(), v.isoTimestamp()),
  invite: link,
  board: link,
  /** True where the host charges for each poll. */
  metered: v.boolean(),
  results: list(MatchUpResult),
  /** This is left out if the request set `brief`. */
  opinions: v.optional(Opinions),
  pupil: v.optional(Pupil),
  /** This is sent only in the reply that makes or joins a class. */
  token: v.optional(v.string()),
});
export type ClassSummary = Infer<typeof ClassSummary>;

export const Roster = v.strictObject({
  pupils: list(v.strictObject({ number: count, name: v.string(), played: count })),
});
export type Roster = Infer<typeof Roster>;
