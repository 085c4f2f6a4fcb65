import type { Card } from '../cards/card.ts';
import { BadInput, inField } from '../util/bad-input.ts';
import { type Fault, faultsOfPlay } from './faults.ts';
import { playGame } from './game.ts';
import { type MatchUp, SIDES, type Side } from './match-up.ts';
import { deckFault, deckOf, notesOn, refuseUnreadable, scoringOf } from './reading/pack.ts';
import { type Reading, read } from './reading/read.ts';
import { type GameReport, reportOf } from './report.ts';
import { parseSequence } from './sequence.ts';
import type { Scan } from './tricks.ts';

/** In bytes of the file, or of the text as UTF-8. */
export const TRANSCRIPT_LIMIT = 256 * 1024;

/** What the marker knows. It fills in what the text does not say. */
export type Given = { readonly [Key in keyof MatchUp]?: MatchUp[Key] | undefined };

export interface Marking {
  readonly verdict: 'right' | 'wrong';
  readonly faults: readonly Fault[];
  /** The game as it should have gone, unless the picks or the deck allow none. */
  readonly game: GameReport | null;
  /** The cards as the program grouped them. */
  readonly stated: Scan;
}

/** Marks a program's output. Nothing is called right that was not read and compared. */
export function check(transcript: string, given: Given, origin: string): Marking {
  const reading = read(transcript);
  inField('transcript', () => refuseUnreadable(reading));
  const [user = '', computer = ''] = SIDES.map((side) => pickOf(reading, given, side));
  const stated = groupingOf(reading);
  const unplayable = [...picksFault(reading, user, computer), ...deckFaults(reading)];
  if (unplayable.length > 0) return { verdict: 'wrong', faults: unplayable, game: null, stated };

  const matchUp = inField('transcript', () => ({
    user: parseSequence(user),
    computer: parseSequence(computer),
    scoring: scoringOf(reading) ?? given.scoring ?? 'tricks',
  }));
  const game = playGame(matchUp, { seed: null, deck: deckOf(reading) });
  const faults = faultsOfPlay(reading, game);
  const report = reportOf(game, origin, [...notesOn(reading), ...overruled(given, matchUp)]);
  return { verdict: faults.length === 0 ? 'right' : 'wrong', faults, game: report, stated };
}

function pickOf({ picks }: Reading, given: Given, side: Side): string {
  const pick = picks[side]?.colours.join('') ?? given[side];
  if (pick) return pick;
  throw new BadInput(
    `The text does not say what the ${side} chose. Add a line such as "${side === 'user' ? 'User' : 'Computer'} chose red black red.", or give "${side}".`,
    side,
  );
}

function picksFault({ picks }: Reading, user: string, computer: string): Fault[] {
  if (user !== computer && user.length === computer.length) return [];
  const message =
    user === computer
      ? `Both sides chose ${user}. The computer must pick a different sequence.`
      : `The user chose ${user} and the computer ${computer}. The two must have the same length.`;
  const line = (picks.computer ?? picks.user)?.line;
  return [{ code: 'picks', ...(line && { line }), message }];
}

function deckFaults(reading: Reading): Fault[] {
  const { message, line } = deckFault(reading) ?? {};
  if (!message) return [];
  const endsWithTrick = reading.tricks.at(-1)?.end === reading.cards.length && !line;
  const hint = endsWithTrick ? ' Cards left over after the last trick must be printed too.' : '';
  return [{ code: 'deck', ...(line && { line }), message: message + hint }];
}

/** Enough for two packs. A hostile text could otherwise make a reply many times its own size. */
const MOST_STATED = 104;

function groupingOf({ cards, tricks }: Reading): Scan {
  const deck: Card[] = cards.slice(0, MOST_STATED).map(({ card }) => card);
  const kept = tricks.slice(0, MOST_STATED).filter(({ end }) => end <= deck.length);
  return {
    tricks: kept.map(({ winner, end }, index) => ({
      winner,
      cards: deck.slice(kept[index - 1]?.end ?? 0, end),
    })),
    leftover: deck.slice(kept.at(-1)?.end ?? 0),
  };
}

function overruled(given: Given, played: MatchUp): string[] {
  return (['user', 'computer', 'scoring'] as const)
    .filter((key) => (given[key] ?? played[key]) !== played[key])
    .map(
      (key) =>
        `The text has ${played[key]} for ${key}, so that was marked, and not the ${given[key]} that was given.`,
    );
}
