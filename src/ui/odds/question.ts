import type { Faces } from '../../colours/faces.ts';
import { parseScoring, pickedBy, type Scoring, toMatchUp } from '../../colours/match-up.ts';
import {
  FULL_PACK,
  parseSize,
  parseSource,
  type Supply,
  toSupply,
} from '../../colours/odds/supply.ts';
import {
  LENGTHS,
  parseTosses,
  type Sequence,
  toSequence,
  withLength,
} from '../../colours/sequence.ts';
import { parseWhole } from '../../util/text.ts';

/** What the odds page is showing. */
export interface Question {
  readonly user: Sequence;
  /** Left out, the reply is whichever is best as the rest changes. */
  readonly computer: Sequence | undefined;
  readonly scoring: Scoring;
  readonly supply: Supply;
}

export const FIRST_QUESTION: Question = {
  user: toSequence(withLength([], LENGTHS[0])),
  computer: undefined,
  scoring: 'tricks',
  supply: FULL_PACK,
};

export function facesOf({ source }: Supply): Faces {
  return source === 'coins' ? 'coins' : 'colours';
}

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
  const field = (name: string): string => query.get(name)?.trim() ?? '';
  const square = field('square')
    ? field('square').split('-')
    : ['user', 'computer', 'scoring'].map(field);
  const [pick, reply, by] = square;
  const rival = reply && pickedBy(reply) === 'named' ? parseTosses(reply) : undefined;
  const length = rival?.length ?? parseWhole(field('length') || '3', 3, 5);
  const user = pick ? parseTosses(pick) : toSequence(withLength([], length));
  const scoring = by ? parseScoring(by) : FIRST_QUESTION.scoring;
  const source = field('source') ? parseSource(field('source')) : undefined;
  return {
    user,
    computer: rival && toMatchUp(user, rival, scoring).computer,
    scoring,
    supply: toSupply(source, field('size') ? parseSize(field('size')) : undefined),
  };
}
