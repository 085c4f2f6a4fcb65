import * as v from 'valibot';
import { scoring, user } from '../../colours/api/requests.ts';
import { parseSequence } from '../../colours/sequence.ts';
import { documentField, listField, withPrompt } from '../../shared/http/fields.ts';

export const CheckRequest = v.strictObject({
  transcript: withPrompt(
    'Paste a program’s output, or choose its file.',
    documentField('A program’s output for one game, as text or a file of up to 256 KiB.'),
  ),
  user: v.optional(user),
  computer: v.optional(
    listField('The computer’s sequence, if the text does not give it.', parseSequence),
  ),
  scoring,
});
