import * as v from 'valibot';
import { parseSeed, SEED_LIMIT } from '../../cards/seed.ts';
import { parseTurned } from '../../colours/chances.ts';
import type { Game } from '../../colours/game.ts';
import { DAMAGED_LINK } from '../../colours/link-parts.ts';
import { SCORINGS, STRATEGIES } from '../../colours/match-up.ts';
import { parsePermalink } from '../../colours/permalink.ts';
import { parseOpponent } from '../../colours/play.ts';
import {
  type Colour,
  parseColour,
  parseSequence,
  type Sequence,
  toSequence,
} from '../../colours/sequence.ts';
import { parseDeck } from '../../colours/transcript.ts';
import { BadInput } from '../../util/bad-input.ts';
import { type Ending, splitLink } from '../../util/links.ts';
import { parseKeyword } from '../../util/text.ts';
import { digitsField, listField, missing, textField } from '../http/fields.ts';
import { Refusal } from '../http/refusal.tsx';

const user = listField(
  'Your sequence: 3 to 5 colours, as in "RBR" or "red black red".',
  parseSequence,
);
const colour = v.optional(textField('One colour of your sequence: red or black.', parseColour));
const scoring = v.optional(
  textField('What counts: tricks (the default) or cards.', (text) => parseKeyword(text, SCORINGS)),
);

/** The user's own choice, which is all that a challenge leaves open. */
export const PickRequest = v.strictObject({
  user: v.optional(user),
  colour1: colour,
  colour2: colour,
  colour3: colour,
  colour4: colour,
  colour5: colour,
});

export const PlayRequest = v.strictObject({
  ...PickRequest.entries,
  computer: v.optional(
    listField('random, best, or a sequence. Overrides opponent.', parseOpponent),
  ),
  opponent: v.optional(
    textField('random (the default) or best.', (text) => parseKeyword(text, STRATEGIES)),
  ),
  seed: v.optional(
    digitsField(`Up to ${SEED_LIMIT} characters. A fresh one is drawn by default.`, parseSeed),
  ),
  deck: v.optional(listField('All 52 cards in turning order, or a transcript.', parseDeck)),
  scoring,
  format: v.optional(
    textField('json or text. Overrides Accept.', (text) => parseKeyword(text, ['json', 'text'])),
  ),
});

export const OddsRequest = v.strictObject({
  user,
  computer: v.optional(listField('best (the default), or a sequence.', parseOpponent)),
  scoring,
  turned: v.optional(
    listField('The colours turned so far: 0 to 52 of them, as in "RRBR".', parseTurned),
  ),
});

export type PlayFields = v.InferOutput<typeof PlayRequest>;

/** The user's sequence, from `user`, from the form's radio buttons, or from both if they agree. */
export function userSequence(fields: v.InferOutput<typeof PickRequest>): Sequence {
  const picked = [fields.colour1, fields.colour2, fields.colour3, fields.colour4, fields.colour5];
  if (fields.user) return agreeing(fields.user, picked);

  const length = picked.findLastIndex(Boolean) + 1;
  if (length === 0) throw missing('user', user);
  const gap = picked.indexOf(undefined);
  if (gap >= 0 && gap < Math.max(length, 3)) throw missing(`colour${gap + 1}`, colour);
  return toSequence(picked.filter((each) => each !== undefined));
}

function agreeing(sequence: Sequence, picked: readonly (Colour | undefined)[]): Sequence {
  const index = picked.findIndex((each, place) => each && each !== sequence[place]);
  const letters = picked.join('');
  const isShort = letters.length >= 3 && letters.length < sequence.length;
  if (index < 0 && !isShort) return sequence;
  throw new BadInput(
    `"user" is ${sequence}, but the colour fields give ${letters}. Send one or the other.`,
    index < 0 ? 'user' : `colour${index + 1}`,
  );
}

/** What a link's path holds. A damaged link is refused. */
export function linked<T>(url: URL, parse: (path: string) => T | undefined): T {
  const value = parse(splitLink(url.pathname).path);
  if (!value) throw new Refusal(404, DAMAGED_LINK);
  return value;
}

export function linkedGame(url: URL): { game: Game; ending: Ending | undefined } {
  return { game: linked(url, parsePermalink), ending: splitLink(url.pathname).ending };
}
