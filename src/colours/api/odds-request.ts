import * as v from 'valibot';
import { choiceField, listField, wholeField } from '../../shared/http/fields.ts';
import { toMatchUp } from '../match-up.ts';
import { checkTurned, oddsAfter } from '../odds/chances.ts';
import { counterFor } from '../odds/odds.ts';
import { type OddsReport, replyFor, reportOdds } from '../odds/odds-report.ts';
import { LARGEST_SIZE, SMALLEST_SIZE, SOURCES, toSupply } from '../odds/supply.ts';
import { parseOpponent } from '../play.ts';
import { COLOURS_OR_TOSSES, parseColours, parseTosses } from '../sequence.ts';
import { scoring } from './requests.ts';

/** A best reply takes up to 31 counts, and a count of a pack grows with the cube of its size. */
export const LARGEST_SERVED_PACK = 104;

export const OddsRequest = v.strictObject({
  user: listField('Your sequence: 3 to 5 colours or tosses, as in "RBR" or "HTH".', parseTosses),
  computer: v.optional(
    listField('best (the default), or a sequence.', (text) => parseOpponent(text, parseTosses)),
  ),
  scoring,
  turned: v.optional(
    listField('The colours turned so far, as in "RRBR".', (text) =>
      parseColours(text, COLOURS_OR_TOSSES),
    ),
  ),
  source: v.optional(choiceField('pack (the default) or coins.', SOURCES)),
  size: v.optional(
    wholeField(
      `How many cards or tosses: 52 by default. A pack has an even number from ${SMALLEST_SIZE} to ${LARGEST_SERVED_PACK}, and coins go up to ${LARGEST_SIZE}.`,
      SMALLEST_SIZE,
      LARGEST_SIZE,
    ),
  ),
});

export function oddsFor(fields: v.InferOutput<typeof OddsRequest>): OddsReport {
  const { user, computer = 'best', scoring = 'tricks', turned = [] } = fields;
  const counter = counterFor(toSupply(fields.source, fields.size));
  checkTurned(turned, counter.supply);
  const matchUp = toMatchUp(user, replyFor(user, computer, scoring, counter), scoring);
  return reportOdds(oddsAfter(matchUp, turned, counter));
}
