import * as v from 'valibot';
import { SCORINGS } from '../../colours/match-up.ts';
import { parseSequence, type Sequence } from '../../colours/sequence.ts';
import { BadInput } from '../../shared/bad-input.ts';
import { choiceField, digitsField, listField, wholeField } from '../../shared/http/fields.ts';
import { key } from '../../shared/http/token.ts';
import { parseKeyword, parseLine } from '../../shared/text.ts';
import { MOST_AT_ONCE, PICK_LENGTH, REVEAL_STEPS, ROUNDS, STAGES, TITLE_LIMIT } from '../lesson.ts';
import { ASKED_PICK, VOTES } from '../opinions.ts';

/** The most that a database's integer holds. */
const MOST = 2 ** 31 - 1;

function parsePick(text: string): Sequence {
  const pick = parseSequence(text);
  if (pick.length === PICK_LENGTH) return pick;
  throw new BadInput(
    `${pick} has ${pick.length} colours. A class plays with ${PICK_LENGTH}, as in "RBR".`,
  );
}

export const NewClassRequest = v.strictObject({
  title: v.optional(
    digitsField(`Up to ${TITLE_LIMIT} characters.`, (text) =>
      parseLine(text, 'title', TITLE_LIMIT),
    ),
  ),
  scoring: v.optional(choiceField('tricks (the default) or cards.', SCORINGS)),
  key,
});

export const JoinRequest = v.strictObject({ key });

const brief = v.optional(
  v.pipe(
    v.union([v.boolean(), v.string()], 'Send true or false.'),
    v.description(
      'true leaves "results" empty and "opinions" out, for a page that does not show them.',
    ),
    v.metadata({ anyOf: undefined, type: 'boolean' }),
    v.transform((it) => parseKeyword(String(it), ['true', 'false']) === 'true'),
  ),
);

export const PollRequest = v.strictObject({
  brief,
  after: v.optional(
    wholeField('A version. While the class is still at it, the reply is 204.', 0, MOST),
  ),
});

export const StageRequest = v.strictObject({
  stage: choiceField(`One of ${STAGES.join(', ')}.`, STAGES),
  step: v.optional(
    wholeField(
      'In the reveal: 0 shows the odds, 1 the replies too, and 2 the rule.',
      0,
      REVEAL_STEPS.length - 1,
    ),
  ),
});

export const GamesRequest = v.strictObject({
  played: wholeField('How many games this pupil has played, as their view says.', 0, MOST),
  user: listField('Three colours, as in "RBR".', parsePick),
  count: v.optional(
    wholeField(`How many games to deal: 1, the default, to ${MOST_AT_ONCE}.`, 1, MOST_AT_ONCE),
  ),
  stage: v.optional(
    choiceField('The round that the games are meant for. In any other, they are refused.', ROUNDS),
  ),
  computer: v.optional(
    listField('The pick that "user" answers. Against any other, the games are refused.', parsePick),
  ),
  brief,
});

export const VoteRequest = v.strictObject({
  vote: choiceField('fair or unfair.', VOTES),
  brief,
});

export const PredictionRequest = v.strictObject({
  prediction: listField(`The computer’s reply to ${ASKED_PICK}, as three colours.`, parsePick),
  brief,
});
