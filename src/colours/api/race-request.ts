import * as v from 'valibot';
import { inField } from '../../shared/bad-input.ts';
import { listField } from '../../shared/http/fields.ts';
import { quote } from '../../shared/words.ts';
import { facesIn } from '../faces.ts';
import { parseChance } from '../odds/coin.ts';
import { parseReply } from '../odds/race.ts';
import { type RaceReport, reportRace, toRace } from '../odds/race-report.ts';
import { parseRun } from '../sequence.ts';

const heads = v.pipe(
  v.union(
    [v.string(), v.number()],
    ({ input }) => `${quote(input)} is neither text nor a number. Send one of those.`,
  ),
  v.description('The chance of heads, from 1/100 to 99/100, as 0.6, 2/3 or 60%. 1/2 by default.'),
  // It stays text until `raceFor`, because a repeated field is compared as JSON, which has no BigInt.
  v.transform(String),
);

export const RaceRequest = v.strictObject({
  user: listField('Your run: 1 to 6 tosses or colours, as in "HH" or "RBR".', (text) => ({
    run: parseRun(text),
    faces: facesIn(text),
  })),
  computer: v.optional(
    listField('A run of any length, or best (the default) of the same length.', parseReply),
  ),
  heads: v.optional(heads),
});

export function raceFor(fields: v.InferOutput<typeof RaceRequest>): RaceReport {
  const { user, computer, heads = '1/2' } = fields;
  const coin = inField('heads', () => parseChance(heads));
  return reportRace(toRace({ user: user.run, computer, heads: coin }, user.faces));
}
