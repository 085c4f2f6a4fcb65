import * as v from 'valibot';
import { parseSeed, SEED_LIMIT } from '../../cards/seed.ts';
import { BadInput } from '../../shared/bad-input.ts';
import {
  choiceField,
  digitsField,
  documentField,
  listField,
  missing,
  textField,
  withPrompt,
} from '../../shared/http/fields.ts';
import { SCORINGS, STRATEGIES } from '../match-up.ts';
import { parseOpponent } from '../play.ts';
import type { ParsedPack, PlayOptions } from '../request.ts';
import {
  COLOURS,
  type Colour,
  nameColour,
  parseColour,
  parseSequence,
  type Sequence,
  toSequence,
} from '../sequence.ts';

export const user = withPrompt(
  'Pick your colours first.',
  listField('Your sequence: 3 to 5 colours, as in "RBR" or "red black red".', parseSequence),
);
const colour = (prompt: string): v.OptionalSchema<v.GenericSchema<unknown, Colour>, undefined> =>
  withPrompt(
    prompt,
    v.optional(
      textField('One colour of your sequence: red or black.', parseColour, {
        enum: COLOURS.map(nameColour),
      }),
    ),
  );
export const scoring = v.optional(
  choiceField('What counts: tricks (the default) or cards.', SCORINGS),
);

/** The user's own choice, which is all that a challenge leaves open. */
export const PickRequest = v.strictObject({
  user: v.optional(user),
  colour1: colour('Choose a first colour.'),
  colour2: colour('Choose a second colour.'),
  colour3: colour('Choose a third colour.'),
  colour4: colour('Choose a fourth colour, or clear the fifth.'),
  colour5: colour('Choose a fifth colour.'),
});

const COLOUR_FIELDS = ['colour1', 'colour2', 'colour3', 'colour4', 'colour5'] as const;

export const PlayRequest = v.strictObject({
  ...PickRequest.entries,
  computer: v.optional(
    listField('random, best, or a sequence. Overrides opponent.', parseOpponent),
  ),
  opponent: v.optional(choiceField('random (the default) or best.', STRATEGIES)),
  seed: v.optional(
    digitsField(`Up to ${SEED_LIMIT} characters. A fresh one is drawn by default.`, parseSeed),
  ),
  deck: v.optional(documentField('All 52 cards in turning order, or a transcript.')),
  scoring,
  format: v.optional(
    choiceField('json, or text for the transcript alone as text/plain. Overrides Accept.', [
      'json',
      'text',
    ]),
  ),
});

type SentFields = v.InferOutput<typeof PlayRequest>;

/** With the `deck` field read. */
export interface PlayFields extends Omit<SentFields, 'deck'> {
  readonly pack?: ParsedPack | undefined;
}

export function optionsOf(fields: PlayFields): PlayOptions {
  const { computer, opponent, scoring, seed, pack } = fields;
  return {
    user: userSequence(fields, pack?.user),
    opponent: computer ?? opponent,
    scoring,
    seed,
    pack,
  };
}

/** The user's sequence, from `user`, from the form's radio buttons, or from both if they agree. */
export function userSequence(
  fields: v.InferOutput<typeof PickRequest>,
  otherwise?: Sequence,
): Sequence {
  const picked = COLOUR_FIELDS.map((name) => fields[name]);
  if (fields.user) return checkAgreement(fields.user, picked);

  const length = picked.findLastIndex(Boolean) + 1;
  if (length === 0 && otherwise) return otherwise;
  if (length === 0) throw missing('user', user);
  const gap = COLOUR_FIELDS.slice(0, Math.max(length, 3)).find((name) => !fields[name]);
  if (gap) throw missing(gap, PickRequest.entries[gap]);
  return toSequence(picked.filter((each) => each !== undefined));
}

function checkAgreement(sequence: Sequence, picked: readonly (Colour | undefined)[]): Sequence {
  const index = picked.findIndex((each, place) => each && each !== sequence[place]);
  const letters = picked.join('');
  const isShort = letters.length >= 3 && letters.length < sequence.length;
  if (index < 0 && !isShort) return sequence;
  throw new BadInput(
    `"user" is ${sequence}, but the colour fields give ${letters}. Send one or the other.`,
    index < 0 ? 'user' : `colour${index + 1}`,
    'conflicting-fields',
  );
}
