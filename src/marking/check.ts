import { type Game, playGame } from '../colours/game.ts';
import { bySide, type MatchUp, SIDES, type Side } from '../colours/match-up.ts';
import {
  deckFault,
  deckOf,
  notesOn,
  refuseUnreadable,
  scoringOf,
} from '../colours/reading/pack.ts';
import { type Printout, type Quote, quoteAt } from '../colours/reading/printout.ts';
import { type Reading, read } from '../colours/reading/read.ts';
import { type GameReport, reportOf } from '../colours/report.ts';
import { parseSequence } from '../colours/sequence.ts';
import type { TrickScan } from '../colours/tricks.ts';
import { BadInput, inField } from '../shared/bad-input.ts';
import { doubtsOf, doubtsOfRightGame, otherPicks, uncheckedScore, unreadInDeck } from './doubts.ts';
import { describeClash, type Fault, type Finding, faultsOfPlay, type Verdict } from './faults.ts';
import { likelySlip, withSlip } from './slips.ts';

/** The picks and the scoring that the caller supplies, for a text that does not state them. */
export type GivenMatchUp = { readonly [Key in keyof MatchUp]?: MatchUp[Key] | undefined };

export interface Marking {
  readonly verdict: Verdict;
  /** False exactly if the verdict is `unsure`. */
  readonly sure: boolean;
  /** If the verdict is `unsure`, each fault shows what was printed and what was expected. */
  readonly faults: readonly Fault[];
  readonly unread: readonly { readonly line: number; readonly text: string }[];
  /** The game as it should have gone, unless the picks or the deck allow none. */
  readonly game: GameReport | null;
  /** The cards as the program grouped them. */
  readonly stated: TrickScan;
}

/** Enough for two packs. A hostile text could otherwise make a reply many times its own size. */
const MOST_STATED = 104;
const MOST_UNREAD = 10;

/** A finding, with the unread text that might show it to be no fault. */
interface Assessment {
  readonly finding: Finding;
  readonly doubts: readonly Quote[];
}

/** Marks a program's output. Nothing is called right that was not read and compared. */
export function check(transcript: string, given: GivenMatchUp, origin: string): Marking {
  const reading = read(transcript);
  inField('transcript', () => refuseUnreadable(reading, transcript));
  const stated = bySide((side) =>
    reading.picks[side]?.isPlain || !given[side] ? reading.picks[side] : undefined,
  );
  const picks = bySide((side) => stated[side]?.colours ?? given[side] ?? '');
  const likely = SIDES.flatMap((side) =>
    stated[side]?.isPlain === false ? stated[side].place : [],
  );
  const unsettled = [...likely, ...otherPicks(reading, Object.values(picks))];
  const unplayable = [...picksFaults(reading, picks, unsettled), ...deckFaults(reading)];
  if (unplayable.length > 0) return markingOf(unplayable, reading, null);

  const matchUp = inField('transcript', () => ({
    ...bySide((side) => parseSequence(picks[side])),
    scoring: scoringOf(reading) ?? given.scoring ?? 'tricks',
  }));
  const game = playGame(matchUp, { seed: null, deck: deckOf(reading) });
  const faults = faultsOfPlay(reading, game);
  const findings = faults.length > 0 ? faults : doubtsOfRightGame(reading, game);
  const weighed = assess(findings, reading, game, unsettled);
  const unchecked = weighed.length === 0 && uncheckedScore(reading);
  const running = unchecked
    ? [`Line ${unchecked.line} may be a running score. It was not read, so it is unchecked.`]
    : [];
  const notes = [...notesOn(reading), ...running, ...describeOverrides(given, matchUp)];
  return markingOf(weighed, reading, reportOf(game, origin, notes));
}

/**
 * Adds doubts to each finding. A doubt about the picks or a trick carries over to later findings.
 */
function assess(
  findings: readonly Finding[],
  reading: Reading,
  game: Game,
  unsettled: readonly Quote[],
): Assessment[] {
  let earlier = unsettled;
  return findings.map((finding) => {
    const own = doubtsOf(finding, reading, game);
    const doubts = own.length > 0 ? own : earlier;
    if (finding.code === 'trick') earlier = doubts;
    const { tricks } = reading;
    if (doubts.length > 0 || finding.code !== 'trick' || tricks.length === 0)
      return { finding, doubts };
    const slip = likelySlip([{ ...game, ends: tricks.map(({ end }) => end) }]);
    return { finding: withSlip(finding, slip), doubts };
  });
}

/** Builds the result. If any fault is sure, the doubtful ones are left out. */
function markingOf(all: readonly Assessment[], reading: Reading, game: GameReport | null): Marking {
  const sure = all.filter(({ doubts }) => doubts.length === 0);
  const verdict = all.length === 0 ? 'right' : sure.length > 0 ? 'wrong' : 'unsure';
  const unread = new Map(all.flatMap(({ doubts }) => doubts).map((it) => [it.row, it]));
  return {
    verdict,
    sure: verdict !== 'unsure',
    faults:
      sure.length > 0
        ? sure.map(({ finding }) => faultOf(finding, reading))
        : all.map((it) => unsureFault(it, reading)),
    unread: [...unread.values()]
      .slice(0, MOST_UNREAD)
      .map((place) => ({ line: place.line, text: quoteAt(reading, place) })),
    game,
    stated: groupingOf(reading),
  };
}

function unsureFault(
  { finding: { code, trick, expected }, doubts }: Assessment,
  printout: Printout,
): Fault {
  const printed = [
    ...new Set(doubts.slice(0, MOST_UNREAD).map((place) => `"${quoteAt(printout, place)}"`)),
  ].slice(0, 2);
  const should = code === 'picks' || code === 'deck' ? expected : `By the rules: ${expected}`;
  const message = `You printed ${printed.join(' and ')}, which was not understood. ${should}`;
  return { code, line: doubts[0]?.line ?? 1, ...(trick && { trick }), message };
}

/** Quotes the row if its line holds many, as HTML may, since the line number then says little. */
function faultOf({ code, place, trick, slip, message }: Finding, printout: Printout): Fault {
  const isCrowded = printout.tokens.some(
    ({ line, row }) => line === place?.line && row !== place.row,
  );
  const quoted = place && isCrowded ? ` The page reads "${quoteAt(printout, place)}".` : '';
  return {
    code,
    ...(place && { line: place.line }),
    ...(trick && { trick }),
    ...(slip && { slip }),
    message: message + quoted,
  };
}

function picksFaults(
  reading: Reading,
  picks: Readonly<Record<Side, string>>,
  unsettled: readonly Quote[],
): Assessment[] {
  const side = SIDES.find((each) => !picks[each]);
  if (side) {
    const read = SIDES.map((each) => reading.picks[each]?.place);
    const doubts = reading.opening
      .filter((it) => it.shape.includes('@') && !read.includes(it))
      .reverse();
    const advice = `Add one such as "${side === 'user' ? 'User' : 'Computer'} chose red black red.", or give "${side}".`;
    const expected = `No line was found that says what the ${side} chose. ${advice}`;
    if (doubts.length === 0) throw new BadInput(expected, side);
    return [
      { finding: { code: 'picks', expected, message: expected, evidence: 'absent' }, doubts },
    ];
  }
  const message = describeClash(picks.user, picks.computer);
  const place = (reading.picks.computer ?? reading.picks.user)?.place;
  // A longer pick may have run into the colours of the first cards.
  const doubts = place && picks.user !== picks.computer && deckFault(reading) ? [place] : unsettled;
  const expected = 'The two picks must differ, and have the same length.';
  return message
    ? [{ finding: { code: 'picks', expected, message, place, evidence: 'plain' }, doubts }]
    : [];
}

function deckFaults(reading: Reading): Assessment[] {
  const { message, place } = deckFault(reading) ?? {};
  if (!message) return [];
  const endsWithTrick = reading.tricks.at(-1)?.end === reading.cards.length && !place;
  const hint = endsWithTrick ? ' Cards left over after the last trick must be printed too.' : '';
  const expected = `Each of the 52 cards must be turned once. As it was read: ${message}`;
  const finding: Finding = {
    code: 'deck',
    expected,
    message: message + hint,
    place,
    evidence: 'plain',
  };
  return [{ finding, doubts: unreadInDeck(reading, place) }];
}

/** The cards as a program grouped them. */
export function groupingOf({ cards, tricks }: Pick<Reading, 'cards' | 'tricks'>): TrickScan {
  const deck = cards.slice(0, MOST_STATED).map(({ card }) => card);
  const kept = tricks.filter(({ end }) => end <= deck.length);
  return {
    tricks: kept.flatMap(({ winner, end }, index) =>
      winner ? { winner, cards: deck.slice(kept[index - 1]?.end ?? 0, end) } : [],
    ),
    leftover: deck.slice(kept.at(-1)?.end ?? 0),
  };
}

/** A sentence for each given pick or scoring that the text contradicts. */
export function describeOverrides(given: GivenMatchUp, played: MatchUp): string[] {
  return (['user', 'computer', 'scoring'] as const)
    .filter((key) => (given[key] ?? played[key]) !== played[key])
    .map(
      (key) =>
        `The text has ${played[key]} for ${key}, so that was marked, and not the ${given[key]} that was given.`,
    );
}
