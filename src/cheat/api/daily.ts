import * as v from 'valibot';
import { BadInput } from '../../shared/bad-input.ts';
import type { RequestContext } from '../../shared/http/context.ts';
import { readRequest } from '../../shared/http/entries.ts';
import { textField } from '../../shared/http/fields.ts';
import { CDN_CACHED, NO_STORE } from '../../shared/http/headers.ts';
import { jsonReply, type Reply } from '../../shared/http/reply.ts';
import { quote } from '../../shared/words.ts';
import type { Day } from '../daily.ts';
import { dailyDealOf } from '../par.ts';
import { addDays, dayAt, isDay, UTC } from '../ui/daily/days.ts';

export const DailyRequest = v.strictObject({
  date: v.optional(
    textField(
      'A date such as 2027-01-31, no later than tomorrow. By default, today in UTC.',
      parseDay,
      { format: 'date' },
    ),
  ),
});

export async function dailyRoute(context: RequestContext): Promise<Reply> {
  const fields = await readRequest(context, DailyRequest);
  const date = fields.date ?? dayAt(Date.now(), UTC);
  return jsonReply(dailyDealOf(date), { cache: fields.date ? CDN_CACHED : NO_STORE });
}

/** The year comes first, since 01/02 is a different day in different countries. */
function parseDay(text: string): Day {
  const parts = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text.normalize('NFKC').trim()) ?? [];
  const day = parts
    .slice(1)
    .map((part) => part.padStart(2, '0'))
    .join('-');
  if (!isDay(day)) {
    throw new BadInput(
      `${quote(text)} is not a date. Give the year, month and day, such as 2027-01-31.`,
    );
  }
  // No clock on Earth is more than a day ahead of UTC.
  const latest = addDays(dayAt(Date.now(), UTC), 1);
  if (day > latest)
    throw new BadInput(`The deal of ${day} is not out yet. The latest is ${latest}.`);
  return day;
}
