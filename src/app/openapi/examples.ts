import { colourError } from '../../colours/api/errors.ts';
import { OddsRequest, oddsFor } from '../../colours/api/odds-request.ts';
import { EXAMPLE_PERMALINK } from '../../colours/api/pages/links.ts';
import { RaceRequest, raceFor } from '../../colours/api/race-request.ts';
import { DAMAGED_LINK } from '../../colours/links/link-parts.ts';
import { parsePastedLink } from '../../colours/links/permalink.ts';
import { reportOf } from '../../colours/report.ts';
import { readFields } from '../../shared/http/fields.ts';
import { problemOf } from '../../shared/http/problem.ts';

const [, , , sequences, scoring, deal, check] = EXAMPLE_PERMALINK.split('/');

/** For the parts of a path, by name. Those of a permalink open a real game. */
export const PATH_EXAMPLES: Readonly<Record<string, string | undefined>> = {
  sequences,
  scoring,
  deal,
  check,
  code: 'KF6XYQ',
  id: '0123456789abcdef0123456789abcdef',
  address: 'fedcba9876543210fedcba9876543210',
  number: '1',
  seat: '1',
};

/** By the name of their shape. The code that answers requests makes them, so they cannot go stale. */
export function replyExamples(origin: string): Readonly<Record<string, object>> {
  return {
    Game: reportOf(parsePastedLink(EXAMPLE_PERMALINK), origin),
    Odds: oddsFor(readFields(OddsRequest, [['user', 'RBR']])),
    Race: raceFor(readFields(RaceRequest, [['user', 'HH']])),
    Problem: problemOf(colourError('damaged-link', DAMAGED_LINK)),
  };
}
