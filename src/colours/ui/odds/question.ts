import { parseWhole, readLinked } from '../../../shared/text.ts';
import { parseScoring, pickedBy, type Scoring, toMatchUp } from '../../match-up.ts';
import { FULL_PACK, parseSize, parseSource, type Supply, toSupply } from '../../odds/supply.ts';
import { parseSequence, parseTosses, resize, type Sequence, toSequence } from '../../sequence.ts';
import { pickAgainst } from '../form/choices.ts';

/** What the odds page is showing. */
export interface Question {
  readonly user: Sequence;
  /** Left out, the reply is whichever is best as the rest changes. */
  readonly computer: Sequence | undefined;
  readonly scoring: Scoring;
  readonly supply: Supply;
}

export const FIRST_QUESTION: Question = {
  user: parseSequence('RBR'),
  computer: undefined,
  scoring: 'tricks',
  supply: FULL_PACK,
};

export function formatQuestion({
  user,
  computer,
  scoring,
  supply,
}: Question): Record<string, string> {
  return {
    square: `${user}-${computer ?? 'best'}-${scoring}`,
    source: supply.source,
    size: String(supply.size),
  };
}

/** From `square=RBR-RRB-tricks`, or else from the fields that game pages and experiments link with. */
export function parseQuestion(query: ReadonlyMap<string, string>): Question {
  const [pick, reply, by] =
    readLinked(query, 'square', (text) => text.split('-')) ??
    ['user', 'computer', 'scoring'].map((name) => readLinked(query, name, String));
  const rival = reply && pickedBy(reply) === 'named' ? parseTosses(reply) : undefined;
  const length = readLinked(query, 'length', (text) => parseWhole(text, 3, 5)) ?? 3;
  const usual = rival ? toSequence(pickAgainst(rival)) : resize(FIRST_QUESTION.user, length);
  const user = pick ? parseTosses(pick) : usual;
  const scoring = by ? parseScoring(by) : FIRST_QUESTION.scoring;
  return {
    user,
    computer: rival && toMatchUp(user, rival, scoring).computer,
    scoring,
    supply: toSupply(
      readLinked(query, 'source', parseSource),
      readLinked(query, 'size', parseSize),
    ),
  };
}
