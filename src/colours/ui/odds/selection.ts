import { parseWhole, readLinked } from '../../../shared/text.ts';
import { parseScoring, pickMethodOf, type Scoring, toMatchUp } from '../../match-up.ts';
import { FULL_PACK, parseSize, parseSource, type Supply, toSupply } from '../../odds/supply.ts';
import { parseSequence, parseTosses, resize, type Sequence, toSequence } from '../../sequence.ts';
import { pickAgainst } from '../form/choices.ts';

export interface OddsSelection {
  readonly user: Sequence;
  /** If this is undefined, the best reply is shown. */
  readonly computer: Sequence | undefined;
  readonly scoring: Scoring;
  readonly supply: Supply;
}

export const DEFAULT_SELECTION: OddsSelection = {
  user: parseSequence('RBR'),
  computer: undefined,
  scoring: 'tricks',
  supply: FULL_PACK,
};

export function formatSelection(selection: OddsSelection): Record<string, string> {
  const { user, computer, scoring, supply } = selection;
  return {
    square: `${user}-${computer ?? 'best'}-${scoring}`,
    source: supply.source,
    size: String(supply.size),
  };
}

/** Reads `square=RBR-RRB-tricks`, or else the separate fields that other pages link with. */
export function parseSelection(query: ReadonlyMap<string, string>): OddsSelection {
  const [pick, reply, by] =
    readLinked(query, 'square', (text) => text.split('-')) ??
    ['user', 'computer', 'scoring'].map((name) => readLinked(query, name, String));
  const rival = reply && pickMethodOf(reply) === 'named' ? parseTosses(reply) : undefined;
  const length = readLinked(query, 'length', (text) => parseWhole(text, 3, 5)) ?? 3;
  const defaultPick = rival
    ? toSequence(pickAgainst(rival))
    : resize(DEFAULT_SELECTION.user, length);
  const user = pick ? parseTosses(pick) : defaultPick;
  const scoring = by ? parseScoring(by) : DEFAULT_SELECTION.scoring;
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
