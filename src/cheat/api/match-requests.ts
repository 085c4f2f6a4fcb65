import * as v from 'valibot';
import { freshSeed, SECRET_BITS } from '../../cards/fresh.ts';
import { BadInput, inField } from '../../shared/bad-input.ts';
import { digitsField, type Entry, readFields, wholeField } from '../../shared/http/fields.ts';
import { parseCount } from '../../shared/text.ts';
import type { Move } from '../dealer.ts';
import { RULES_V1, type Rules } from '../house-rules.ts';
import type { Level } from '../levels.ts';
import type { MatchTerms } from '../match/match.ts';
import { HouseRules, level, MoveRequest, NewGameRequest, toMove, toRules } from './requests.ts';

// What the `match` command and the library read, by the API's own rules.

const MOST_GAMES = 1_000_000;
/** A match counts only first places, so playing on would be wasted. */
const MATCH_RULES: Rules = { ...RULES_V1, ends: 'first-out' };

const gameCount = v.optional(
  digitsField('A whole number.', (text) => parseCount(text, 1, MOST_GAMES)),
);

/** The fields that a match shares with a single game. */
export const TableRequest = v.strictObject({
  against: level,
  seed: NewGameRequest.entries.seed,
  ...HouseRules.entries,
});

const MatchRequest = v.strictObject({ ...TableRequest.entries, games: gameCount, only: gameCount });

const BotMove = v.strictObject({
  ...MoveRequest.entries,
  step: v.optional(wholeField('The step of the view that this move answers.', 0)),
});

export function toTableTerms(
  fields: v.InferOutput<typeof TableRequest>,
  bots: number,
): Pick<MatchTerms, 'seed' | 'against' | 'rules'> {
  const against: Level = fields.against ?? 'normal';
  const rules = inField('against', () => toRules(fields, against, MATCH_RULES));
  if (bots > rules.seats) {
    throw new BadInput(`${bots} players do not fit in ${rules.seats} seats.`, 'seats');
  }
  return { seed: fields.seed ?? freshSeed(SECRET_BITS), against, rules };
}

export function readMatchTerms(entries: readonly Entry[], bots: number): MatchTerms {
  const { games = 100, only, ...fields } = readFields(MatchRequest, entries);
  if (only && !fields.seed) {
    throw new BadInput('A game’s number means nothing without the match’s seed.', 'only');
  }
  return { ...toTableTerms(fields, bots), games, only };
}

/** A bot need not send `step`, but may, so that the same code can play over HTTP. */
export function readBotMove(entries: readonly Entry[], awaitedStep: number): Move {
  const { step = awaitedStep, ...fields } = readFields(BotMove, entries);
  if (step === awaitedStep) return toMove(fields);
  throw new BadInput(`This move is for step ${step}, but the view is step ${awaitedStep}.`, 'step');
}
