import { BadInput, inField } from '../../util/bad-input.ts';
import { type Game, playGame } from '../game.ts';
import { type MatchUp, SIDES, type Side } from '../match-up.ts';
import { deckFault, deckOf, notesOn, refuseUnreadable, scoringOf } from '../reading/pack.ts';
import { pickOf, type Reading, read } from '../reading/read.ts';
import { quoteAt, type Script } from '../reading/script.ts';
import { type GameReport, reportOf } from '../report.ts';
import { parseSequence } from '../sequence.ts';
import type { Scan } from '../tricks.ts';
import { clashOf, type Fault, type Finding, faultsOfPlay } from './faults.ts';
import { likelySlip, withSlip } from './slips.ts';
import { unreadFor } from './unread.ts';

/** In bytes of the file, or of the text as UTF-8. */
export const TRANSCRIPT_LIMIT = 256 * 1024;

/** What the marker knows. It fills in what the text does not say. */
export type Given = { readonly [Key in keyof MatchUp]?: MatchUp[Key] | undefined };

export interface Marking {
  readonly verdict: 'right' | 'wrong';
  /** False if every fault might go, were the `unread` lines understood. */
  readonly sure: boolean;
  readonly faults: readonly Fault[];
  readonly unread: readonly { readonly line: number; readonly text: string }[];
  /** The game as it should have gone, unless the picks or the deck allow none. */
  readonly game: GameReport | null;
  /** The cards as the program grouped them. */
  readonly stated: Scan;
}

/** Enough for two packs. A hostile text could otherwise make a reply many times its own size. */
const MOST_STATED = 104;
const MOST_UNREAD = 10;

/** Marks a program's output. Nothing is called right that was not read and compared. */
export function check(transcript: string, given: Given, origin: string): Marking {
  const reading = read(transcript, given);
  inField('transcript', () => refuseUnreadable(reading, transcript));
  const [user = '', computer = ''] = SIDES.map((side) => requirePick(reading, given, side));
  const unplayable = [...picksFaults(reading, user, computer), ...deckFaults(reading)];
  if (unplayable.length > 0) return markingOf(unplayable, reading, given);

  const matchUp = inField('transcript', () => ({
    user: parseSequence(user),
    computer: parseSequence(computer),
    scoring: scoringOf(reading) ?? given.scoring ?? 'tricks',
  }));
  const game = playGame(matchUp, { seed: null, deck: deckOf(reading) });
  const report = reportOf(game, origin, [...notesOn(reading), ...overruled(given, matchUp)]);
  return markingOf(faultsOfPlay(reading, reading.cards, game), reading, given, report);
}

function markingOf(
  findings: readonly Finding[],
  reading: Reading,
  given: Given,
  game?: GameReport,
): Marking {
  // If a pick was only guessed, every fault that depends on it is in doubt. Deck faults do not.
  const guessed = SIDES.flatMap((side) => {
    const pick = reading.picks[side];
    return pick && !pick.isPlain && !given[side] ? pick.place : [];
  });
  const weighed = findings.map((finding) => ({
    finding,
    unread: [...(finding.code === 'deck' ? [] : guessed), ...unreadFor(finding, reading, game)],
  }));
  const unread = new Map(weighed.flatMap((each) => each.unread).map((it) => [it.row, it]));
  return {
    verdict: findings.length === 0 ? 'right' : 'wrong',
    sure: findings.length === 0 || weighed.some((each) => each.unread.length === 0),
    faults: weighed.map(({ finding, unread }) =>
      faultOf(game && unread.length === 0 ? explained(finding, reading, game) : finding, reading),
    ),
    unread: [...unread.values()]
      .slice(0, MOST_UNREAD)
      .map((place) => ({ line: place.line, text: quoteAt(reading, place) })),
    game: game ?? null,
    stated: groupingOf(reading),
  };
}

function explained(finding: Finding, { tricks }: Reading, game: Game): Finding {
  if (finding.code !== 'trick' || tricks.length === 0) return finding;
  const ends = tricks.map(({ end }) => end);
  return withSlip(finding, likelySlip([{ ...game, ends }]));
}

/** Where one line holds many rows, as HTML may, its number tells little, so the row is quoted. */
function faultOf({ code, place, trick, slip, message }: Finding, script: Script): Fault {
  const isCrowded = script.tokens.some(
    ({ line, row }) => line === place?.line && row !== place.row,
  );
  const quoted = place && isCrowded ? ` The page reads "${quoteAt(script, place)}".` : '';
  return {
    code,
    ...(place && { line: place.line }),
    ...(trick && { trick }),
    ...(slip && { slip }),
    message: message + quoted,
  };
}

function requirePick({ picks }: Reading, given: Given, side: Side): string {
  const pick = pickOf(picks, given, side);
  if (pick) return pick;
  throw new BadInput(
    `No line was found that says what the ${side} chose. Add one such as "${side === 'user' ? 'User' : 'Computer'} chose red black red.", or give "${side}".`,
    side,
  );
}

function picksFaults(reading: Reading, user: string, computer: string): Finding[] {
  const message = clashOf(user, computer);
  const place = (reading.picks.computer ?? reading.picks.user)?.place;
  // If the pack is short too, some of its colours may have been misread as part of a pick.
  const evidence = user !== computer && deckFault(reading) ? 'doubtful' : 'plain';
  return message ? [{ code: 'picks', message, place, evidence }] : [];
}

function deckFaults(reading: Reading): Finding[] {
  const { message, place } = deckFault(reading) ?? {};
  if (!message) return [];
  const endsWithTrick = reading.tricks.at(-1)?.end === reading.cards.length && !place;
  const hint = endsWithTrick ? ' Cards left over after the last trick must be printed too.' : '';
  return [{ code: 'deck', message: message + hint, place, evidence: 'plain' }];
}

/** The cards as a program grouped them. */
export function groupingOf({ cards, tricks }: Pick<Reading, 'cards' | 'tricks'>): Scan {
  const deck = cards.slice(0, MOST_STATED).map(({ card }) => card);
  const kept = tricks.filter(({ end }) => end <= deck.length);
  return {
    tricks: kept.flatMap(({ winner, end }, index) =>
      winner ? { winner, cards: deck.slice(kept[index - 1]?.end ?? 0, end) } : [],
    ),
    leftover: deck.slice(kept.at(-1)?.end ?? 0),
  };
}

/** A sentence for each thing that the marker gave and the text contradicts. */
export function overruled(given: Given, played: MatchUp): string[] {
  return (['user', 'computer', 'scoring'] as const)
    .filter((key) => (given[key] ?? played[key]) !== played[key])
    .map(
      (key) =>
        `The text has ${played[key]} for ${key}, so that was marked, and not the ${given[key]} that was given.`,
    );
}
