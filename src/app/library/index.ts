import * as v from 'valibot';
import { freshSeed } from '../../cards/fresh.ts';
import { parseSeed } from '../../cards/seed.ts';
import { seededDeck } from '../../cards/shuffle.ts';
import { OddsRequest, oddsFor } from '../../colours/api/odds-request.ts';
import { RaceRequest, raceFor } from '../../colours/api/race-request.ts';
import { optionsOf, PlayRequest } from '../../colours/api/requests.ts';
import { parsePastedLink } from '../../colours/links/permalink.ts';
import { readPack } from '../../colours/reading/pack.ts';
import { reportOf } from '../../colours/report.ts';
import { playWithDefaults } from '../../colours/request.ts';
import { CheckRequest } from '../../marking/api/requests.ts';
import { check as mark } from '../../marking/check.ts';
import { inField } from '../../shared/bad-input.ts';
import { digitsField, type RequestSchema, readFields } from '../../shared/http/fields.ts';
import { entriesOf } from './entries.ts';
import type {
  Card,
  CheckInput,
  Game,
  Marking,
  Odds,
  OddsInput,
  PlayInput,
  Race,
  RaceInput,
  SizedOddsInput,
} from './types.ts';

// Every export here is public. tests/app/library.test.ts holds the list.

export { BadInput } from '../../shared/bad-input.ts';
export type * from './types.ts';

/**
 * Plays the colour game. It takes what `/api/play` takes, and gives what that gives.
 * @example play({ user: 'RBR', seed: 'hello' }).outcome // 'draw'
 * @throws {BadInput} with the API's message and `field`.
 */
export function play(input: PlayInput): Game {
  const { deck, ...fields } = read(PlayRequest, input);
  const pack = deck ? inField('deck', () => readPack(deck)) : undefined;
  const { game, notes } = playWithDefaults(optionsOf({ ...fields, pack }), freshSeed);
  return reportOf(game, '', notes);
}

/** The deck that a seed deals, top card first. */
export function shuffle(seed: string | number): Card[] {
  const schema = v.strictObject({ seed: digitsField('Give text or a whole number.', parseSeed) });
  return [...seededDeck(read(schema, { seed }).seed)];
}

/** The exact odds of a match-up with 52 cards, as `/api/odds` gives them. */
export function odds(input: OddsInput & { source?: never; size?: never }): Odds;
/**
 * The same for coins or another size of pack, where the counts may be `null`.
 * @example odds({ user: 'HTH', source: 'coins', size: 104 }).probability.computer // 0.904…
 */
export function odds(input: SizedOddsInput): Odds<number | null>;
export function odds(input: SizedOddsInput): Odds<number | null> {
  // A copy, because the counts are remembered and a caller may change what it is given.
  return structuredClone(oddsFor(read(OddsRequest, input)));
}

/**
 * The exact odds that one run of tosses comes up before another, as `/api/race` gives them.
 * @example race({ user: 'HH', computer: 'TH', heads: '2/3' }).exact.user // '4/9'
 */
export function race(input: RaceInput): Race {
  return raceFor(read(RaceRequest, input));
}

/** Marks a program's output, as `/api/check` does. */
export function check(input: CheckInput): Marking {
  const { transcript, ...given } = read(CheckRequest, input);
  return mark(transcript, given, '');
}

/** The game in a permalink, or in its path. It needs no network. */
export function replay(permalink: string): Game {
  return reportOf(parsePastedLink(String(permalink)), '');
}

function read<Schema extends RequestSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  return readFields(schema, entriesOf(input, '{ user: "RBR" }'));
}
